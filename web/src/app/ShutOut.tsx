import type { Client } from "../connection/client";
import type { Session } from "../connection/session";
import { t } from "../i18n/language";
import { Link } from "../ui/Link";
import { Message } from "../ui/Page";

/** The server has sent the player away, or will not let them in. Nothing retries until they ask. */
export function ShutOut({ client, session }: { client: Client; session: Session }) {
  const why = client.connection.shutReason.value === "banned" ? "banned" : "refused";
  return (
    <Message title={t(`shut.${why}`)} text={t(`shut.${why}Text`)}>
      <button type="button" class="primary" onClick={() => client.connection.takeOver()}>
        {t("site.retry")}
      </button>
      <button type="button" onClick={() => session.signOut()}>
        {t("account.signOut")}
      </button>
      <Link to="/privacy">{t("privacy.contact")}</Link>
    </Message>
  );
}
