import { useEffect } from "preact/hooks";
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
  "tournaments",
  "points",
  "limit",
  "absence",
  "organise",
] as const;

export function Faq() {
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <Page title={t("faq.title")}>
      <article class="panel prose">
        <h1>{t("faq.title")}</h1>
        {QUESTIONS.map((question) => (
          <section key={question} id={question} class="chapter">
            <h2>{t(`faq.${question}`)}</h2>
            <Paragraphs text={t(`faq.${question}Text`)} />
          </section>
        ))}
      </article>
    </Page>
  );
}
