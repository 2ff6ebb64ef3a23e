import { useEffect } from "preact/hooks";
import { Page, Paragraphs } from "../../ui";
import { t } from "./lazy-texts";
import "./prose.css";
import "./Faq.css";

const TOPICS = [
  ["play", ["opening", "take", "joker", "swap", "end", "hint", "family", "connection", "install"]],
  ["records", ["rating", "provisional", "replay", "fair"]],
  ["tournaments", ["tournaments", "points", "limit", "absence", "organise"]],
  ["account", ["account", "data", "bots", "limits"]],
] as const;

export function Faq() {
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  return (
    <Page title={t("faq.title")}>
      <article class="panel prose faq">
        <h1>{t("faq.title")}</h1>
        <nav aria-label={t("topic.all")}>
          {TOPICS.map(([topic]) => (
            <a key={topic} href={`#${topic}`} class="button">
              {t(`topic.${topic}`)}
            </a>
          ))}
        </nav>
        {TOPICS.map(([topic, questions]) => (
          <section key={topic} id={topic}>
            <h2>{t(`topic.${topic}`)}</h2>
            {questions.map((question) => (
              <div key={question} class="chapter">
                <h3>{t(`faq.${question}`)}</h3>
                <Paragraphs text={t(`faq.${question}Text`)} />
              </div>
            ))}
          </section>
        ))}
      </article>
    </Page>
  );
}
