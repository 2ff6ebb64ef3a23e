import { useSignal } from "@preact/signals";
import { Button, Field, failureText } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import type { PageProps } from "../feature";
import { t } from "./lazy-texts";

class Mistyped extends Error {}

const plain = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

export function Deletion({ client, session }: Pick<PageProps, "client" | "session">) {
  const asking = useSignal(false);
  const typed = useSignal("");
  const word = t("deletion.word");
  async function erase() {
    if (plain(typed.value) !== plain(word)) throw new Mistyped();
    await client.request("delete_account", {});
    session.accountDeleted();
  }
  function close() {
    asking.value = false;
    typed.value = "";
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
          action={erase}
          explain={(error) =>
            error instanceof Mistyped ? t("deletion.mistyped", { word }) : failureText(error)
          }
          onClose={close}
        >
          <Field
            label={t("deletion.type", { word })}
            value={typed}
            name="word"
            autocomplete="off"
          />
        </Confirmation>
      )}
    </section>
  );
}
