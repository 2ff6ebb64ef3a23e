import { RuleChapters } from "../../board/RuleChapters";
import { CHAPTERS, t } from "../../board/rule-chapters";
import { CLASSIC } from "../../rules/house-rules";
import { LinkButton, Page } from "../../ui";
import { useAnchor } from "./anchor";
import "./prose.css";

export function RulesPage() {
  useAnchor();
  return (
    <Page title={t("rules.title")}>
      <article class="panel prose">
        <h1>{t("rules.title")}</h1>
        <nav class="contents" aria-label={t("rules.contents")}>
          <ol>
            {CHAPTERS.map((chapter) => (
              <li key={chapter}>
                <a href={`#${chapter}`}>{t(`rules.${chapter}`)}</a>
              </li>
            ))}
          </ol>
        </nav>
        <RuleChapters rules={CLASSIC} heading="h2" />
        <LinkButton to="/tutorial" label={t("rules.try")} primary />
      </article>
    </Page>
  );
}
