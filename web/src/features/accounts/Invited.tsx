import { useSignal } from "@preact/signals";
import { invitation } from "../../lib/followed-link";
import { codeIn, go, path } from "../../lib/route";
import { Button, Form, Page } from "../../ui";
import type { VisitorProps } from "../feature";
import { Name } from "./fields";
import { t } from "./lazy-texts";
import { guestName } from "./registration";
import { ToEntrance } from "./ToEntrance";

/** An invitation's first page. Until it is answered, the visitor is nobody and takes no seat. */
export function Invited({ session }: VisitorProps) {
  const name = useSignal(guestName.read() ?? "");
  const keepCode = () => invitation.write(codeIn(path.peek()));
  if (!session.welcomesGuests() || (session.ending.value ?? "deleted") !== "deleted") {
    keepCode();
    return <ToEntrance session={session} />;
  }
  async function join() {
    guestName.write(name.value);
    session.becomeGuest();
  }
  function signIn() {
    keepCode();
    go("/sign-in");
  }
  return (
    <Page title={t("name.title")}>
      <section class="panel narrow">
        <p class="notice">{t("name.invited")}</p>
        <h1>{t("name.title")}</h1>
        <Form submit={t("name.join")} action={join}>
          <Name value={name} />
        </Form>
        <small>{t("name.guestText")}</small>
        <Button label={t("account.toSignIn")} onClick={signIn} />
      </section>
    </Page>
  );
}
