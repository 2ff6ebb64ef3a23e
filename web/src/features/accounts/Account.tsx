import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Form, LinkButton, Page, Tabs } from "../../ui";
import { hasRunningClock, SignOutButton } from "../../ui/SignOutButton";
import type { PageProps } from "../feature";
import { AddressChange } from "./AddressChange";
import { Deletion, GuestDeletion } from "./Deletion";
import { Download } from "./Download";
import { Name } from "./fields";
import { GuestOffer } from "./GuestOffer";
import { t } from "./lazy-texts";
import { PasswordChange } from "./PasswordChange";
import { SignOutEverywhere } from "./SignOutEverywhere";
import "./Account.css";

export function Account(props: PageProps) {
  return (
    <Page title={t("account.title")}>
      <Tabs player={props.player} />
      <div class="account">{props.player.guest ? <Guest {...props} /> : <Member {...props} />}</div>
    </Page>
  );
}

function Member({ client, session, player }: PageProps) {
  const email = session.email.value ?? "";
  useEffect(() => void session.currentEmail().catch(() => undefined), [session]);
  return (
    <>
      <section class="panel">
        <h1>{t("account.title")}</h1>
        <p class="aside">{email}</p>
        <Renaming client={client} player={player} />
        <SignOutButton session={session} asks={hasRunningClock(client)} />
        <SignOutEverywhere client={client} session={session} />
      </section>
      <PasswordChange client={client} session={session} />
      <AddressChange session={session} />
      <Download client={client} email={email} />
      <Deletion client={client} session={session} />
    </>
  );
}

function Guest({ client, session, player }: PageProps) {
  return (
    <>
      <section class="panel">
        <h1>{t("guest.title")}</h1>
        <GuestOffer />
        <LinkButton to="/sign-in" label={t("account.signInSubmit")} />
        <Renaming client={client} player={player} />
      </section>
      <Download client={client} email={null} />
      <GuestDeletion client={client} session={session} />
    </>
  );
}

function Renaming({ client, player }: Pick<PageProps, "client" | "player">) {
  const name = useSignal(player.name);
  return (
    <Form
      submit={t("name.save")}
      done={t("name.saved")}
      action={(intent) => client.setName(name.value, intent)}
    >
      <Name value={name} />
    </Form>
  );
}
