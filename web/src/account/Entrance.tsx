import { type Signal, useSignal } from "@preact/signals";
import { CardFace } from "../cards/CardFace";
import { type Key, t } from "../i18n/language";
import { useAttempt } from "../shell/attempt";
import { Field, Form } from "../shell/forms";
import { Page } from "../shell/Page";
import { invitation } from "../shell/route";
import { failedWith } from "./cognito";
import type { Session } from "./session";

type Stage = "signIn" | "signUp" | "confirm" | "forgot" | "reset";

/** What has been typed is kept from stage to stage, so nothing is asked for twice. */
interface Visit {
  session: Session;
  stage: Signal<Stage>;
  email: Signal<string>;
  password: Signal<string>;
}

const STAGES = { signIn: SignIn, signUp: SignUp, confirm: Confirm, forgot: Forgot, reset: Reset };
const SHORTEST_PASSWORD = 8;

export function Entrance({ session }: { session: Session }) {
  const stage = useSignal<Stage>("signIn");
  const visit = { session, stage, email: useSignal(""), password: useSignal("") };
  const Current = STAGES[stage.value];
  return (
    <Page>
      <div class="hero">
        <div class="fan">
          {["TS", "JH", "JK", "KC", "AD"].map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </div>
        <p>{t(invitation.value ? "account.invited" : "site.tagline")}</p>
      </div>
      <section class="panel narrow">
        <Current {...visit} />
      </section>
    </Page>
  );
}

const signIn = ({ session, email, password }: Visit) =>
  session.signIn(email.value.trim(), password.value);

function SignIn(visit: Visit) {
  const { session, stage, email, password } = visit;
  async function submit() {
    try {
      await signIn(visit);
    } catch (error) {
      if (!failedWith(error, "UserNotConfirmedException")) throw error;
      await session.cognito.resendCode(email.value.trim());
      stage.value = "confirm";
    }
  }
  return (
    <>
      <h1>{t("account.signIn")}</h1>
      {session.expired.value && <p role="status">{t("account.expired")}</p>}
      <Form submit={t("account.signInSubmit")} action={submit}>
        <Email value={email} />
        <Field
          label={t("account.password")}
          value={password}
          type="password"
          name="password"
          autocomplete="current-password"
        />
      </Form>
      <button type="button" onClick={() => (stage.value = "signUp")}>
        {t("account.toSignUp")}
      </button>
      <StageLink stage={stage} to="forgot" label="account.forgot" />
    </>
  );
}

function SignUp(visit: Visit) {
  const { session, stage, email, password } = visit;
  async function submit() {
    if (await session.cognito.signUp(email.value.trim(), password.value)) await signIn(visit);
    else stage.value = "confirm";
  }
  return (
    <>
      <h1>{t("account.signUp")}</h1>
      <Form submit={t("account.signUpSubmit")} action={submit}>
        <Email value={email} />
        <NewPassword label="account.password" value={password} />
      </Form>
      <StageLink stage={stage} to="signIn" label="account.toSignIn" />
    </>
  );
}

function Confirm(visit: Visit) {
  const { cognito } = visit.session;
  const email = visit.email.value.trim();
  async function submit(code: string) {
    await cognito.confirmSignUp(email, code).catch((error) => {
      // It is confirmed already, by an earlier try whose sign-in failed.
      if (!failedWith(error, "NotAuthorizedException")) throw error;
    });
    await signIn(visit);
  }
  return (
    <CodeForm
      visit={visit}
      purpose="confirm"
      use={submit}
      resend={() => cognito.resendCode(email)}
    />
  );
}

function Forgot({ session, stage, email, password }: Visit) {
  async function submit() {
    await session.cognito.forgotPassword(email.value.trim());
    password.value = "";
    stage.value = "reset";
  }
  return (
    <>
      <h1>{t("account.forgot")}</h1>
      <Form submit={t("account.forgotSubmit")} action={submit}>
        <Email value={email} />
      </Form>
      <StageLink stage={stage} to="signIn" label="account.back" />
    </>
  );
}

function Reset(visit: Visit) {
  const { cognito } = visit.session;
  const email = visit.email.value.trim();
  async function submit(code: string) {
    await cognito.resetPassword(email, code, visit.password.value);
    await signIn(visit);
  }
  return (
    <CodeForm
      visit={visit}
      purpose="reset"
      use={submit}
      resend={() => cognito.forgotPassword(email)}
    />
  );
}

interface CodeProps {
  visit: Visit;
  purpose: "confirm" | "reset";
  use(code: string): Promise<void>;
  resend(): Promise<unknown>;
}

function CodeForm({ visit, purpose, use, resend }: CodeProps) {
  const code = useSignal("");
  const resent = useSignal(false);
  const attempt = useAttempt();
  const email = visit.email.value.trim();
  const sendAgain = () => attempt.run(() => resend().then(() => (resent.value = true)));
  return (
    <>
      <h1>{t(purpose === "confirm" ? "account.confirm" : "account.forgot")}</h1>
      <p role="status">{resent.value ? t("account.resent") : t("account.codeSent", { email })}</p>
      <Form
        submit={t(`account.${purpose}Submit`)}
        action={() => use(code.value.replace(/\s/g, ""))}
        attempt={attempt}
      >
        {/* Tells a password manager whose password this is. */}
        <input type="email" name="email" autocomplete="username" value={email} readOnly hidden />
        <Field
          label={t("account.code")}
          value={code}
          name="code"
          inputMode="numeric"
          autocomplete="one-time-code"
        />
        {purpose === "reset" && <NewPassword label="account.newPassword" value={visit.password} />}
      </Form>
      <button type="button" disabled={attempt.busy.value} onClick={sendAgain}>
        {t("account.resend")}
      </button>
      <StageLink stage={visit.stage} to="signIn" label="account.back" />
    </>
  );
}

function Email({ value }: { value: Signal<string> }) {
  return (
    <Field
      label={t("account.email")}
      value={value}
      type="email"
      name="email"
      autocomplete="username"
    />
  );
}

function NewPassword({ label, value }: { label: Key; value: Signal<string> }) {
  return (
    <Field
      label={t(label)}
      hint={t("account.passwordHint")}
      value={value}
      type="password"
      name="password"
      autocomplete="new-password"
      minLength={SHORTEST_PASSWORD}
    />
  );
}

function StageLink({ stage, to, label }: { stage: Signal<Stage>; to: Stage; label: Key }) {
  return (
    <button type="button" class="link" onClick={() => (stage.value = to)}>
      {t(label)}
    </button>
  );
}
