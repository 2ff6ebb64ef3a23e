import { RulesText } from "../../board/RulesText";
import { t } from "../../i18n/language";
import { CLASSIC } from "../../rules/house-rules";
import { LinkButton, Page } from "../../ui";
import "./prose.css";

export function RulesPage() {
  return (
    <Page title={t("rules.title")}>
      <article class="panel prose">
        <h1>{t("rules.title")}</h1>
        <RulesText rules={CLASSIC} heading="h2" />
        <LinkButton to="/tutorial" label={t("rules.try")} primary />
      </article>
    </Page>
  );
}
