import { useLayoutEffect, useRef } from "preact/hooks";
import type { Client } from "../../connection/client";
import { invitation } from "../../lib/followed-link";
import { codeIn, path, replacePath, tablePath } from "../../lib/route";
import { Button, Dialog, useAttempt } from "../../ui";
import { joinFailureText } from "./Offers";
import { t } from "./texts";

/** Takes the seat that a link invites to, and shows only a failure. */
export function Invitation({ client }: { client: Client }) {
  const { run, failure } = useAttempt();
  const tried = useRef("");
  const code = codeIn(path.value) ?? invitation.read();
  useLayoutEffect(() => {
    if (!code) return;
    invitation.write(null);
    // A player who opens the link a second time is looking for the table that it led to.
    const seated = client.tables.seated.peek();
    const waiting = client.wait.current.peek();
    replacePath(seated ? tablePath(seated.table) : "/play");
    if (seated || (waiting?.kind === "table" && waiting.code === code.toUpperCase())) return;
    tried.current = code;
    void run(() => client.seekSeat("join_table", { code }));
  }, [code, client, run]);

  if (!failure.value) return null;
  const waitsElsewhere = client.wait.current.value !== null;
  async function change() {
    await client.leaveWait();
    await client.seekSeat("join_table", { code: tried.current });
  }
  return (
    <Dialog title={t("private.title")} onClose={() => (failure.value = null)}>
      <p>{joinFailureText(failure.value)}</p>
      {waitsElsewhere && (
        <Button label={t("private.change")} class="primary" onClick={() => run(change)} />
      )}
    </Dialog>
  );
}
