import { RulesText } from "../../board/RulesText";
import { t } from "../../i18n/language";
import { CLASSIC } from "../../rules/house-rules";
import { Link } from "../../ui/Link";
import { Page } from "../../ui/Page";
import "./prose.css";

export function RulesPage() {
  return (
    <Page title={t("rules.title")}>
      <article class="panel prose">
        <h1>{t("rules.title")}</h1>
        <RulesText rules={CLASSIC} heading="h2" />
        <Link to="/tutorial" class="button primary">
          {t("rules.try")}
        </Link>
      </article>
    </Page>
  );
}
