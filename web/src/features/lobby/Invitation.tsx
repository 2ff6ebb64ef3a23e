import { useLayoutEffect, useRef } from "preact/hooks";
import type { Client } from "../../connection/client";
import { Refused } from "../../connection/connection";
import type { Intent } from "../../connection/intent";
import { invitation } from "../../lib/followed-link";
import { codeIn, path, replacePath, tablePath } from "../../lib/route";
import { Button, Dialog, Form, useAttempt } from "../../ui";
import { resignCosts } from "../../ui/resign-costs";
import { joinFailureText } from "./join-failure";
import { t } from "./lazy-texts";

/** Takes the seat that a link invites to. If it cannot, it says why, and what the choices are. */
export function Invitation({ client }: { client: Client }) {
  const { run, failure } = useAttempt();
  const tried = useRef("");
  const code = codeIn(path.value) ?? invitation.read();
  const seated = client.tables.seated.value;
  useLayoutEffect(() => {
    if (!code) return;
    invitation.write(null);
    replacePath(seated ? tablePath(seated.table) : "/play");
    tried.current = code;
    void run((intent) => client.seekSeat("join_table", { code }, intent));
  }, [code]);

  const error = failure.value;
  const leadsTo = error instanceof Refused ? error.refusal.invitation : undefined;
  // A player who opens the link a second time is looking for the table that it led to.
  if (!error || leadsTo === "yours") return null;
  const close = () => (failure.value = null);
  if (leadsTo !== "open") {
    return (
      <Dialog title={t("invitation.title")} onClose={close}>
        <p>{joinFailureText(error)}</p>
        <Button label={t("surprise.close")} class="primary" onClick={close} />
      </Dialog>
    );
  }
  const busy = seated ? "playing" : "waiting";
  const change = { code: tried.current, switch: true, resign: seated?.table };
  async function accept(intent: Intent) {
    try {
      await client.seekSeat("join_table", change, intent);
    } catch (refusal) {
      // The table is no longer as the question says, so the answer takes its place.
      if (!(refusal instanceof Refused)) throw refusal;
      failure.value = refusal;
      return;
    }
    close();
    if (seated) leaveBehind(client, seated.table);
  }
  return (
    <Dialog title={t("invitation.title")} onClose={close}>
      <p>
        {t(`invitation.${busy}`)} {seated && resignCosts(seated)}
      </p>
      <Button label={t(`invitation.${busy}Keep`)} onClick={close} />
      <Form class={seated ? "grave" : ""} submit={t(`invitation.${busy}Change`)} action={accept} />
    </Dialog>
  );
}

/** The player chose to leave that match, so its result is no news. */
function leaveBehind(client: Client, table: string): void {
  client.tables.dismiss(table);
  const now = client.tables.seated.peek();
  replacePath(now && now.table !== table ? tablePath(now.table) : "/play");
}
