import { t } from "../i18n/language";
import { Page } from "../shell/Page";
import { Paragraphs } from "./Rules";

const QUESTIONS = [
  "opening",
  "take",
  "joker",
  "swap",
  "end",
  "account",
  "connection",
  "family",
  "install",
] as const;

export function Faq() {
  return (
    <Page title={t("faq.title")}>
      <article class="panel prose">
        <h1>{t("faq.title")}</h1>
        {QUESTIONS.map((question) => (
          <section key={question} class="chapter">
            <h2>{t(`faq.${question}`)}</h2>
            <Paragraphs text={t(`faq.${question}Text`)} />
          </section>
        ))}
      </article>
    </Page>
  );
}
