import { Page, Paragraphs } from "../../ui";
import { useAnchor } from "./anchor";
import { t } from "./lazy-texts";
import "./prose.css";
import "./Faq.css";

const TOPICS = [
  [
    "play",
    [
      "opening",
      "take",
      "joker",
      "swap",
      "end",
      "hint",
      "review",
      "daily",
      "family",
      "room",
      "adjourn",
      "talk",
      "connection",
      "install",
    ],
  ],
  ["records", ["rating", "forfeit", "provisional", "conduct", "replay", "fair"]],
  ["tournaments", ["tournaments", "points", "limit", "absence", "organise"]],
  ["account", ["guest", "account", "names", "data", "bots", "limits"]],
] as const;

export function Faq() {
  useAnchor();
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
