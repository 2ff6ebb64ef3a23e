import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Client } from "../../connection/client";
import { failedWith } from "../../connection/cognito";
import { destination, invitation } from "../../lib/followed-link";
import { path } from "../../lib/route";
import {
  ActionButton,
  Failure,
  Form,
  Link,
  LinkButton,
  Page,
  Redirect,
  refusalText,
  useAttempt,
} from "../../ui";
import { isUnnamed } from "../../ui/guests";
import type { VisitorProps } from "../feature";
import { CodeStatus, isMailed } from "./codes";
import { explain } from "./explain";
import { Code, digitsOf, Email, Name, Owner, Password } from "./fields";
import { type Key, t } from "./lazy-texts";
import { SignInFlow } from "./sign-in-flow";

// It comes with the forms, so that a signal lost just after one cannot keep it from starting.
export { Claiming } from "./Claiming";

interface Props {
  flow: SignInFlow;
}

interface StageProps extends Props {
  client: Client | undefined;
}

const STAGES = {
  "/sign-in": SignIn,
  "/sign-up": SignUp,
  "/confirm": Confirm,
  "/forgot": Forgot,
  "/reset": Reset,
};

export function Entrance({ session, client }: VisitorProps) {
  const [flow] = useState(() => new SignInFlow(session));
  const guest = client?.player.value;
  useLayoutEffect(() => {
    if (guest && !isUnnamed(guest)) flow.name.value ||= guest.name;
  }, [guest?.name]);
  const Stage = STAGES[path.value as keyof typeof STAGES];
  return Stage ? <Stage flow={flow} client={client} /> : null;
}

/** Why somebody who wanted to play as a guest is here. */
function NoGuests({ flow }: Props) {
  const refusal = flow.session.guestRefusal.value;
  if (flow.session.welcomesGuests()) return null;
  const isOff = !refusal || refusal.code === "not_allowed";
  return <p class="notice">{isOff ? t("guest.off") : refusalText(refusal)}</p>;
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
                : /^\/(parta|room|watch)\//.test(wanted)
                  ? "account.backToRoom"
                  : "account.followed",
            )}
          </p>
        )}
        {children}
      </section>
    </Page>
  );
}

function Notice({ flow, otherwise }: Props & { otherwise?: string }) {
  const notice = flow.notice.value;
  const text = notice?.at === path.value ? t(notice.key, { email: notice.email }) : otherwise;
  return text ? (
    <p class="notice" role="status">
      {text}
    </p>
  ) : null;
}

function SignIn({ flow, client }: StageProps) {
  const ending = flow.session.ending.value;
  return (
    <Panel title="account.signIn">
      <Notice flow={flow} otherwise={ending && ending !== "deleted" ? t(`ending.${ending}`) : ""} />
      <NoGuests flow={flow} />
      {client?.tables.live.value[0] && <p class="aside">{t("guest.signInText")}</p>}
      <Form submit={t("account.signInSubmit")} action={() => flow.signIn()} explain={explain}>
        <Email value={flow.email} />
        <Password label={t("account.password")} value={flow.password} kind="current" />
      </Form>
      <LinkButton to="/sign-up" label={t("account.toSignUp")} />
      <Link to="/forgot">{t("account.forgot")}</Link>
    </Panel>
  );
}

function SignUp({ flow, client }: StageProps) {
  return (
    <Panel title="account.signUp">
      <NoGuests flow={flow} />
      <p class="aside">{t(client ? "guest.keeps" : "account.why")}</p>
      <Form submit={t("account.signUpSubmit")} action={() => flow.signUp()} explain={explain}>
        <Name value={flow.name} />
        <Email value={flow.email} />
        <Password label={t("account.password")} value={flow.password} kind="new" />
      </Form>
      <LinkButton to="/sign-in" label={t("account.toSignIn")} />
      {/* In a new tab, so that what has been typed stays. */}
      <small>
        {t("account.agreeing")}{" "}
        <a href="/terms" target="_blank" rel="noopener">
          {t("account.terms")}
        </a>
        .
      </small>
    </Panel>
  );
}

function Forgot({ flow }: Props) {
  const attempt = useAttempt();
  const asked = useSignal("");
  const hasNoCode = failedWith(attempt.failure.value, "InvalidParameterException");
  function ask() {
    asked.value = flow.address;
    return flow.forgot();
  }
  return (
    <Panel title="account.forgot">
      <Notice flow={flow} />
      {!isMailed(flow.config) && <p class="aside">{t("noMail.forgot")}</p>}
      <Form
        submit={t("account.forgotSubmit")}
        action={ask}
        attempt={attempt}
        explain={hasNoCode ? () => t("account.noCode") : explain}
      >
        <Email value={flow.email} />
      </Form>
      {hasNoCode && <Unconfirmed flow={flow} email={asked.value} />}
      <Link to="/sign-in">{t("account.back")}</Link>
    </Panel>
  );
}

/** An account that was never confirmed gets no code for a new password. */
function Unconfirmed({ flow, email }: Props & { email: string }) {
  const attempt = useAttempt();
  return (
    <>
      <p class="aside">{t("account.unconfirmed")}</p>
      <Failure attempt={attempt} explain={explain} />
      <ActionButton
        attempt={attempt}
        label={t("account.toConfirm")}
        act={() => flow.confirmFirst(email)}
      />
    </>
  );
}

function Confirm({ flow }: Props) {
  const awaited = flow.registered.value;
  if (!awaited?.confirming) return <Redirect to="/sign-in" />;
  const { email, mail = "sent" } = awaited;
  return (
    <Panel title="account.confirm">
      <CodeStatus
        config={flow.config}
        outcome={mail === "unknown" ? "confirm" : mail}
        email={email}
      />
      <CodeForm
        flow={flow}
        email={email}
        submit="account.confirmSubmit"
        redeem={(code) => flow.confirm(awaited, code)}
        resend={() => flow.resend(awaited)}
      />
      <Link to="/sign-in">{t("account.back")}</Link>
      <Link to="/sign-up">{t("account.otherAddress")}</Link>
    </Panel>
  );
}

function Reset({ flow }: Props) {
  const resent = useSignal(false);
  const email = flow.resetting.value;
  if (!email) return <Redirect to="/forgot" />;
  return (
    <Panel title="account.forgot">
      <CodeStatus
        config={flow.config}
        outcome={resent.value ? "resetAgain" : "reset"}
        email={email}
      />
      <CodeForm
        flow={flow}
        email={email}
        submit="account.resetSubmit"
        redeem={(code) => flow.reset(email, code)}
        resend={() => flow.session.cognito.forgotPassword(email).then(() => (resent.value = true))}
      >
        <Password label={t("account.newPassword")} value={flow.password} kind="new" />
      </CodeForm>
      <Unconfirmed flow={flow} email={email} />
      <Link to="/sign-in">{t("account.back")}</Link>
    </Panel>
  );
}

interface CodeProps extends Props {
  email: string;
  submit: Key;
  redeem(code: string): Promise<unknown>;
  resend(): Promise<unknown>;
  children?: ComponentChildren;
}

function CodeForm({ flow, email, submit, redeem, resend, children }: CodeProps) {
  const code = useSignal("");
  const attempt = useAttempt();
  return (
    <>
      <Form
        submit={t(submit)}
        action={() => redeem(digitsOf(code.value))}
        attempt={attempt}
        explain={explain}
      >
        <Owner email={email} />
        <Code value={code} mailed={isMailed(flow.config)} />
        {children}
      </Form>
      <ActionButton attempt={attempt} label={t("account.resend")} act={resend} />
    </>
  );
}
