import type { Client } from "../../connection/client";
import { ActionButton, Failure, useAttempt } from "../../ui";
import { t } from "./lazy-texts";

/** The way out of a wait. Until the server has confirmed it, the player may still be seated. */
export function Leaving({ client, label }: { client: Client; label: string }) {
  const attempt = useAttempt();
  return client.wait.leaving.value ? (
    <p class="notice" role="status">
      {t(client.connection.status.value === "online" ? "lobby.leaving" : "lobby.leavingOffline")}
    </p>
  ) : (
    <>
      <ActionButton attempt={attempt} label={label} act={() => client.leaveWait()} />
      <Failure attempt={attempt} />
    </>
  );
}
