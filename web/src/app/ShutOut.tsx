import type { Client } from "../connection/client";
import type { Session } from "../connection/session";
import { t } from "../i18n/language";
import { Button, Link, Message } from "../ui";

/** The server has sent the player away, or will not let them in. Nothing retries until they ask. */
export function ShutOut({ client, session }: { client: Client; session: Session }) {
  const why = client.connection.shutReason.value === "banned" ? "banned" : "refused";
  return (
    <Message title={t(`shut.${why}`)} text={t(`shut.${why}Text`)}>
      <Button
        label={t("site.retry")}
        class="primary"
        onClick={() => client.connection.takeOver()}
      />
      <Button label={t("account.signOut")} onClick={() => session.signOut()} />
      <Link to="/privacy">{t("privacy.contact")}</Link>
    </Message>
  );
}
