/** Where a code has gone. A server that sends no mail shows it to its operator. */

import type { Config } from "../../connection/cognito";
import { t } from "./lazy-texts";

type Outcome = "sent" | "unsent" | "confirm" | "reset" | "resetAgain";

export const isMailed = (config: Config): boolean => config.mail !== false;

export function CodeStatus(props: { config: Config; outcome: Outcome; email: string }) {
  const { config, outcome, email } = props;
  if (isMailed(config)) return <p role="status">{t(`mail.${outcome}`, { email })}</p>;
  return (
    <p role="status">
      {t(`noMail.${outcome}`, { email })}
      {config.contact && ` ${t("privacy.contact")}: ${config.contact}`}
    </p>
  );
}
