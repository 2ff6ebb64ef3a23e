import { useEffect } from "preact/hooks";
import { Page } from "../shell/Page";
import { Paragraphs } from "./Rules";
import { t } from "./words";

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
  "hint",
  "rating",
  "provisional",
  "replay",
  "fair",
  "bots",
  "data",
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
