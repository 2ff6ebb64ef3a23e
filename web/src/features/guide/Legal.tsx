/** The privacy page and the terms. Both take the operator from the site's settings. */

import type { Config } from "../../connection/cognito";
import { withMessages } from "../../i18n/language";
import { Link, Page, Paragraphs } from "../../ui";
import type { SiteProps } from "../feature";
import legal from "./lazy-legal-messages.json";
import messages from "./messages.json";
import "./prose.css";

const t = withMessages(messages, legal);

const TOPICS = {
  privacy: [
    "privacy.stored",
    "privacy.guests",
    "privacy.seen",
    "privacy.replays",
    "privacy.rooms",
    "privacy.conduct",
    "privacy.logs",
    "privacy.browser",
    "privacy.download",
    "privacy.deleting",
  ],
  terms: ["terms.what", "terms.fair", "terms.measures", "terms.warranty", "terms.ending"],
} as const;

export const Privacy = ({ config }: SiteProps) => <Legal page="privacy" config={config} />;
export const Terms = ({ config }: SiteProps) => <Legal page="terms" config={config} />;

function Legal({ page, config }: { page: keyof typeof TOPICS; config: Config }) {
  const { operator, contact } = config;
  const other = page === "terms" ? "privacy" : "terms";
  return (
    <Page title={t(`${page}.title`)}>
      <article class="panel prose">
        <h1>{t(`${page}.title`)}</h1>
        {operator && (
          <p>
            {t(`${page}.operator`)} <bdi>{operator}</bdi>
          </p>
        )}
        {TOPICS[page].map((topic) => (
          <section key={topic} class="chapter">
            <h2>{t(topic)}</h2>
            <Paragraphs text={t(`${topic}Text`)} />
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
        <Link to={`/${other}`}>{t(`${page}.other`)}</Link>
      </article>
    </Page>
  );
}
