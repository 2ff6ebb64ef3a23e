import { Page, Paragraphs } from "../../ui";
import type { SiteProps } from "../feature";
import { t } from "./lazy-texts";
import "./prose.css";

const TOPICS = [
  "stored",
  "guests",
  "seen",
  "replays",
  "logs",
  "browser",
  "download",
  "deleting",
] as const;

export function Privacy({ config: { contact } }: SiteProps) {
  return (
    <Page title={t("privacy.title")}>
      <article class="panel prose">
        <h1>{t("privacy.title")}</h1>
        {TOPICS.map((topic) => (
          <section key={topic} class="chapter">
            <h2>{t(`privacy.${topic}`)}</h2>
            <Paragraphs text={t(`privacy.${topic}Text`)} />
          </section>
        ))}
        <section class="chapter">
          <h2>{t("privacy.contact")}</h2>
          <p>
            {contact && /^[^\s@]+@[^\s@]+$/.test(contact) ? (
              <a href={`mailto:${contact}`}>{contact}</a>
            ) : (
              (contact ?? t("privacy.noContact"))
            )}
          </p>
        </section>
      </article>
    </Page>
  );
}
