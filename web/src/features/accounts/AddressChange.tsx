import { useSignal } from "@preact/signals";
import { checkAddress } from "../../connection/cognito";
import type { Session } from "../../connection/session";
import { Button, Field, Form } from "../../ui";
import { CodeStatus, isMailed } from "./codes";
import { explain } from "./explain";
import { Code, digitsOf, Owner, Password } from "./fields";
import { t } from "./lazy-texts";
import { checkPassword, explainCheck } from "./password-check";
import { proposal } from "./registration";

class Unchanged extends Error {}

export function AddressChange({ session }: { session: Session }) {
  const email = session.email.value ?? "";
  const proposed = useSignal(proposal.read());
  const typed = useSignal("");
  const password = useSignal("");
  const code = useSignal("");
  // It lapses once the account has another address, whichever device has changed it.
  const awaited = proposed.value?.from === email ? proposed.value.to : null;
  const changedFrom = useSignal<string | null>(null);

  function keep(next: typeof proposed.value) {
    proposal.write(next);
    proposed.value = next;
    password.value = "";
    code.value = "";
  }
  async function propose() {
    const to = typed.value.trim().toLowerCase();
    checkAddress(to);
    await checkPassword(session, password.value, async (token) => {
      if (to === session.email.peek()) throw new Unchanged();
      await session.cognito.proposeEmail(token, to);
    });
    changedFrom.value = null;
    keep({ from: session.email.peek() ?? "", to });
  }
  async function confirm() {
    changedFrom.value = email;
    try {
      await session.withToken((token) => session.cognito.confirmEmail(token, digitsOf(code.value)));
    } catch (error) {
      // Another tab may have used the code, or an earlier try whose answer was lost.
      if ((await session.currentEmail().catch(() => email)) === email) throw error;
    }
    await session.currentEmail();
    typed.value = "";
    keep(null);
  }
  function startAgain() {
    typed.value = awaited ?? "";
    keep(null);
  }
  const mailed = isMailed(session.cognito.config);
  return (
    <section class="panel">
      <h2>{t("address.title")}</h2>
      <p class="aside">{t(mailed ? "address.text" : "noMail.address")}</p>
      {changedFrom.value && changedFrom.value !== email && (
        <p class="success" role="alert">
          {t("address.changed", { email })}
        </p>
      )}
      {awaited ? (
        <>
          <CodeStatus config={session.cognito.config} outcome="sent" email={awaited} />
          <Form key="code" submit={t("address.confirm")} action={confirm} explain={explain}>
            <Code value={code} mailed={mailed} />
          </Form>
          <Button label={t("address.again")} onClick={startAgain} />
        </>
      ) : (
        <Form
          submit={t("address.submit")}
          action={propose}
          explain={(error) =>
            error instanceof Unchanged ? t("address.same") : explainCheck(error)
          }
        >
          <Owner email={email} />
          <Field
            label={t("address.new")}
            value={typed}
            type="email"
            name="new-email"
            autocomplete="email"
          />
          <Password label={t("address.password")} value={password} kind="current" />
        </Form>
      )}
    </section>
  );
}
