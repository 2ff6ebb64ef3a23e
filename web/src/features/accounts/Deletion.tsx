import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Intent } from "../../connection/intent";
import { Button } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import type { PageProps } from "../feature";
import { Owner, Password } from "./fields";
import { t } from "./lazy-texts";
import { checkPassword, explainCheck } from "./password-check";

export function Deletion({ client, session }: Pick<PageProps, "client" | "session">) {
  const asking = useSignal(false);
  const password = useSignal("");
  const asked = useRef(false);
  async function erase(intent: Intent) {
    await checkPassword(session, password.value);
    session.deletionTakenBack = false;
    asked.current = !intent.withdrawn;
    await client.request("delete_account", {}, intent).finally(() => (asked.current = false));
    session.end("deleted");
  }
  function close() {
    session.deletionTakenBack ||= asked.current;
    asking.value = false;
    password.value = "";
  }
  return (
    <section class="panel">
      <h2>{t("deletion.title")}</h2>
      <p class="aside">{t("deletion.text")}</p>
      <Button label={t("deletion.ask")} class="danger" onClick={() => (asking.value = true)} />
      {asking.value && (
        <Confirmation
          title={t("deletion.question")}
          text={t("deletion.warning")}
          submit={t("deletion.submit")}
          keep={t("deletion.keep")}
          action={erase}
          explain={explainCheck}
          onClose={close}
        >
          <Owner email={session.email.value ?? ""} />
          <Password label={t("deletion.password")} value={password} kind="current" />
        </Confirmation>
      )}
    </section>
  );
}

export function GuestDeletion({ client, session }: Pick<PageProps, "client" | "session">) {
  const asking = useSignal(false);
  const token = session.guestToken.value ?? "";
  async function erase(intent: Intent) {
    await client.request("delete_account", {}, intent);
    session.leaveGuest(token, "erased");
  }
  return (
    <section class="panel">
      <h2>{t("guest.eraseTitle")}</h2>
      <p class="aside">{t("guest.eraseText")}</p>
      <Button label={t("guest.erase")} class="danger" onClick={() => (asking.value = true)} />
      {asking.value && (
        <Confirmation
          title={t("guest.eraseQuestion")}
          text={t("guest.eraseWarning")}
          submit={t("guest.eraseSubmit")}
          keep={t("guest.eraseKeep")}
          action={erase}
          onClose={() => (asking.value = false)}
        />
      )}
    </section>
  );
}
