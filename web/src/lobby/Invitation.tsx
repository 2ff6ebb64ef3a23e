import { useEffect } from "preact/hooks";
import type { Client } from "../connection/client";
import { t } from "../i18n/language";
import { useAttempt } from "../shell/attempt";
import { Dialog } from "../shell/Dialog";
import { invitation, replacePath } from "../shell/route";
import { joinFailureText } from "./Offers";

/** Takes the seat that the page's address invites to, and shows only a failure. */
export function Invitation({ client }: { client: Client }) {
  const { run, failure } = useAttempt();
  const code = invitation.value;
  useEffect(() => {
    if (!code) return;
    replacePath("/");
    void run(() => client.joinTable(code));
  }, [code, client, run]);

  if (!failure.value) return null;
  return (
    <Dialog title={t("private.title")} onClose={() => (failure.value = null)}>
      <p>{joinFailureText(failure.value)}</p>
    </Dialog>
  );
}
