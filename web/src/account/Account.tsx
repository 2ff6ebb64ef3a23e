import { useSignal } from "@preact/signals";
import type { Client } from "../connection/client";
import { failureText } from "../i18n/failures";
import { t } from "../i18n/language";
import type { Player } from "../protocol/wire";
import { Form } from "../shell/forms";
import { Link } from "../shell/Link";
import { Page } from "../shell/Page";
import { failedWith } from "./cognito";
import { Name, Owner, Password } from "./fields";
import type { Session } from "./session";

export function Account(props: { client: Client; session: Session; player: Player }) {
  const { client, session, player } = props;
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
      <section class="panel narrow">
        <h1>{t("account.title")}</h1>
        <p class="aside">{email}</p>
        <Form
          submit={t("name.save")}
          done={t("name.saved")}
          action={() => client.setName(name.value)}
        >
          <Name value={name} />
        </Form>
      </section>
      <section class="panel narrow">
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
      <div class="narrow pair">
        <Link to="/play" class="button">
          {t("match.leave")}
        </Link>
        <button type="button" onClick={() => session.signOut()}>
          {t("account.signOut")}
        </button>
      </div>
    </Page>
  );
}
