/** The pages for a player whom the server no longer lets in. */
import { useEffect } from "preact/hooks";
import type { Client } from "../connection/client";
import type { Session } from "../connection/session";
import { minuteOf } from "../i18n/dates";
import { withMessages } from "../i18n/language";
import { path, replacePath, tableIn } from "../lib/route";
import { Button, Link, Message, Pending } from "../ui";
import { hasRunningClock, SignOutButton } from "../ui/SignOutButton";
import messages from "./lazy-parting-messages.json";

const t = withMessages(messages);

/** The server has sent the player away, or will not let them in. Nothing retries until they ask. */
export function ShutOut({ client, session }: { client: Client; session: Session }) {
  const reason = client.connection.shutReason.value;
  // Had this ended the present sign-in, the page would be gone: so it was an earlier one's socket.
  const isOutdated =
    reason === "signed_out" || reason === "password_changed" || reason === "claimed";
  useEffect(() => {
    if (isOutdated && session.account.peek()) client.connection.takeOver();
  }, [isOutdated, client, session]);
  if (isOutdated) return <Pending text={t("connection.connecting")} />;
  const why = reason === "banned" ? "banned" : "refused";
  const { reason: words, until } = (why === "banned" && client.connection.ban) || {};
  return (
    <Message title={t(`shut.${why}`)} text={t(`shut.${why}Text`)}>
      {words && (
        <p class="notice">
          {t("shut.reason")} <bdi>{words}</bdi>
        </p>
      )}
      {until && <p>{t("shut.until", { time: minuteOf(until) })}</p>}
      <Button
        label={t("site.retry")}
        class="primary"
        onClick={() => client.connection.takeOver()}
      />
      {!session.guestToken.value && (
        <SignOutButton session={session} asks={why !== "banned" && hasRunningClock(client)} />
      )}
      <Link to="/privacy">{t("privacy.contact")}</Link>
    </Message>
  );
}

export function Farewell({ session }: { session: Session }) {
  function leave() {
    replacePath("/");
    session.interrupted.value = false;
  }
  return (
    <Message title={t("shut.deleted")} text={t("shut.deletedText")}>
      {session.deletionTakenBack && <p class="notice">{t("shut.deletedAnyway")}</p>}
      <Button label={t("site.home")} class="primary" onClick={leave} />
    </Message>
  );
}

export function GuestErased({ session }: { session: Session }) {
  function goOn() {
    if (["/account", "/play"].includes(path.peek()) || tableIn(path.peek())) replacePath("/");
    session.guestErased.value = false;
  }
  return (
    <Message title={t("guest.erased")} text={t("guest.erasedText")}>
      <Button label={t("surprise.close")} class="primary" onClick={goOn} />
    </Message>
  );
}
