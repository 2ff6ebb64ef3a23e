import { useEffect, useState } from "preact/hooks";
import type { Client } from "../../connection/client";
import type { Session } from "../../connection/session";
import { tablePath } from "../../lib/route";
import { Button, LinkButton, Message, Pending } from "../../ui";
import { claim } from "./claim";
import { t } from "./lazy-texts";

interface Props {
  client: Client;
  session: Session;
  isPage: boolean;
}

/** An account takes the guest over. If it cannot, only the player's own tap leaves the guest. */
export function Claiming({ client, session, isPage }: Props) {
  const token = session.guestToken.value ?? "";
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    const left = new AbortController();
    void claim(session, token, left.signal).then((outcome) => {
      if (outcome === "claimed") session.leaveGuest(token, "claimed");
      setRefused(outcome === "refused");
    });
    return () => left.abort();
  }, [session, token]);

  if (!isPage) return null;
  const isKnown = client.connection.status.value !== "connecting" || client.turnedAway.value;
  if (!isRefused || !isKnown) {
    return (
      <Pending text={t("claim.pending")}>
        <Button label={t("claim.stayGuest")} class="link" onClick={() => session.signOut()} />
      </Pending>
    );
  }
  const table = client.tables.live.value.at(-1)?.table;
  const isBusy = table !== undefined || client.wait.current.value !== null;
  return (
    <Message title={t("claim.refused")} text={t("claim.refusedText")}>
      {isBusy && <p class="notice">{t("claim.busy")}</p>}
      {table && <LinkButton to={tablePath(table)} label={t("claim.finish")} primary />}
      <Button
        label={t(isBusy ? "claim.switchNow" : "claim.switch")}
        class={isBusy ? "" : "primary"}
        onClick={() => session.leaveGuest(token, "resting")}
      />
      {isBusy && !table && (
        <Button label={t("claim.stayGuest")} onClick={() => session.signOut()} />
      )}
    </Message>
  );
}
