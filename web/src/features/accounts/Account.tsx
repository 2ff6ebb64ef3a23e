import { useSignal } from "@preact/signals";
import { failedWith } from "../../connection/cognito";
import { Button, Form, failureText, Page, Tabs } from "../../ui";
import type { PageProps } from "../feature";
import { Deletion } from "./Deletion";
import { Download } from "./Download";
import { Name, Owner, Password } from "./fields";
import { t } from "./lazy-texts";
import "./Account.css";

export function Account({ client, session, player }: PageProps) {
  const email = session.email.value ?? "";
  const name = useSignal(player.name);
  const previous = useSignal("");
  const proposed = useSignal("");
  async function changePassword() {
    const token = await session.accessToken(false);
    await session.cognito.changePassword(token, previous.value, proposed.value);
    previous.value = "";
    proposed.value = "";
  }
  const explain = (error: unknown) =>
    failedWith(error, "NotAuthorizedException") ? t("account.wrongPassword") : failureText(error);
  return (
    <Page title={t("account.title")}>
      <Tabs player={player} />
      <div class="account">
        <section class="panel">
          <h1>{t("account.title")}</h1>
          <p class="aside">{email}</p>
          <Form
            submit={t("name.save")}
            done={t("name.saved")}
            action={() => client.setName(name.value)}
          >
            <Name value={name} />
          </Form>
          <Button label={t("account.signOut")} onClick={() => session.signOut()} />
        </section>
        <section class="panel">
          <h2>{t("account.change")}</h2>
          <Form
            submit={t("account.changeSubmit")}
            done={t("account.changed")}
            action={changePassword}
            explain={explain}
          >
            <Owner email={email} />
            <Password label="account.oldPassword" value={previous} kind="current" />
            <Password label="account.newPassword" value={proposed} kind="new" />
          </Form>
        </section>
        <Download client={client} email={email} />
        <Deletion client={client} session={session} />
      </div>
    </Page>
  );
}
