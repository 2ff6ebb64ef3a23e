import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../connection/session";
import { destination, invitation } from "../../lib/followed-link";
import { path } from "../../lib/route";
import { ActionButton, Field, Form, Link, LinkButton, Page, Redirect, useAttempt } from "../../ui";
import { Email, Name, Owner, Password } from "./fields";
import { registration } from "./registration";
import { SignInFlow } from "./sign-in-flow";
import { type Key, t } from "./texts";

interface Props {
  flow: SignInFlow;
}

export const STAGES = {
  "/sign-in": SignIn,
  "/sign-up": SignUp,
  "/confirm": Confirm,
  "/forgot": Forgot,
  "/reset": Reset,
};

export function Entrance({ session }: { session: Session }) {
  const [flow] = useState(() => new SignInFlow(session));
  const Stage = STAGES[path.value as keyof typeof STAGES];
  return Stage ? <Stage flow={flow} /> : null;
}

export function ToEntrance({ session }: { session: Session }) {
  if (registration.read()?.confirming) return <Redirect to="/confirm" />;
  return <Redirect to={session.isReturning() ? "/sign-in" : "/sign-up"} />;
}

function Panel({ title, children }: { title: Key; children: ComponentChildren }) {
  const wanted = destination.read();
  return (
    <Page title={t(title)}>
      <section class="panel narrow">
        <h1>{t(title)}</h1>
        {invitation.read() && <p class="notice">{t("account.invited")}</p>}
        {wanted && (
          <p class="notice">
            {t(
              wanted.startsWith("/tournament/")
                ? "account.invitedToTournament"
                : "account.followed",
            )}
          </p>
        )}
        {children}
      </section>
    </Page>
  );
}

function SignIn({ flow }: Props) {
  const notice = flow.notice.value ?? (flow.session.expired.value ? "account.expired" : null);
  return (
    <Panel title="account.signIn">
      {notice && (
        <p class="notice" role="status">
          {t(notice)}
        </p>
      )}
      <Form submit={t("account.signInSubmit")} action={() => flow.signIn()}>
        <Email value={flow.email} />
        <Password label="account.password" value={flow.password} kind="current" />
      </Form>
      <LinkButton to="/sign-up" label={t("account.toSignUp")} />
      <Link to="/forgot">{t("account.forgot")}</Link>
    </Panel>
  );
}

function SignUp({ flow }: Props) {
  return (
    <Panel title="account.signUp">
      <p class="aside">{t("account.why")}</p>
      <Form submit={t("account.signUpSubmit")} action={() => flow.signUp()}>
        <Name value={flow.name} />
        <Email value={flow.email} />
        <Password label="account.password" value={flow.password} kind="new" />
      </Form>
      <LinkButton to="/sign-in" label={t("account.toSignIn")} />
    </Panel>
  );
}

function Forgot({ flow }: Props) {
  return (
    <Panel title="account.forgot">
      <Form submit={t("account.forgotSubmit")} action={() => flow.forgot()}>
        <Email value={flow.email} />
      </Form>
      <Link to="/sign-in">{t("account.back")}</Link>
    </Panel>
  );
}

function Confirm({ flow }: Props) {
  if (!flow.address) return <Redirect to="/sign-in" />;
  const resend = () => flow.session.cognito.resendCode(flow.address);
  return (
    <Panel title="account.confirm">
      <CodeForm flow={flow} purpose="confirm" resend={resend} />
      <Link to="/sign-up">{t("account.otherAddress")}</Link>
    </Panel>
  );
}

function Reset({ flow }: Props) {
  if (!flow.address) return <Redirect to="/forgot" />;
  const resend = () => flow.session.cognito.forgotPassword(flow.address);
  return (
    <Panel title="account.forgot">
      <CodeForm flow={flow} purpose="reset" resend={resend} />
    </Panel>
  );
}

function CodeForm(props: Props & { purpose: "confirm" | "reset"; resend(): Promise<unknown> }) {
  const { flow, purpose, resend } = props;
  const code = useSignal("");
  const resent = useSignal(false);
  const attempt = useAttempt();
  const email = flow.address;
  const sendAgain = () => resend().then(() => (resent.value = true));
  return (
    <>
      <p role="status">{resent.value ? t("account.resent") : t("account.codeSent", { email })}</p>
      <Form
        submit={t(`account.${purpose}Submit`)}
        action={() => flow[purpose](code.value.replace(/\s/g, ""))}
        attempt={attempt}
      >
        <Owner email={email} />
        <Field
          label={t("account.code")}
          hint={t("account.codeHint")}
          value={code}
          name="code"
          inputMode="numeric"
          autocomplete="one-time-code"
        />
        {purpose === "reset" && (
          <Password label="account.newPassword" value={flow.password} kind="new" />
        )}
      </Form>
      <ActionButton attempt={attempt} label={t("account.resend")} act={sendAgain} />
      <Link to="/sign-in">{t("account.back")}</Link>
    </>
  );
}
