/** The fields that password managers look for, named as they expect. */

import { type Signal, useSignal } from "@preact/signals";
import { NAME_LENGTH } from "../../protocol/limits";
import { Field } from "../../ui";
import { t } from "./lazy-texts";

const SHORTEST_PASSWORD = 8;

export function Email({ value }: { value: Signal<string> }) {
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

/** Tells a password manager whose password a form is about. */
export function Owner({ email }: { email: string }) {
  return <input type="email" name="email" autocomplete="username" value={email} readOnly hidden />;
}

export function Password(props: { label: string; value: Signal<string>; kind: "current" | "new" }) {
  const shown = useSignal(false);
  const fresh = props.kind === "new";
  return (
    <Field
      label={props.label}
      hint={fresh ? t("account.passwordHint") : undefined}
      value={props.value}
      type={shown.value ? "text" : "password"}
      name={`${props.kind}-password`}
      autocomplete={`${props.kind}-password`}
      minLength={fresh ? SHORTEST_PASSWORD : undefined}
    >
      <button type="button" onClick={() => (shown.value = !shown.value)}>
        {t(shown.value ? "account.hide" : "account.show")}
        <span class="spoken"> {props.label.toLowerCase()}</span>
      </button>
    </Field>
  );
}

export function Name({ value }: { value: Signal<string> }) {
  return (
    <Field
      label={t("name.label")}
      hint={t("name.hint", NAME_LENGTH)}
      value={value}
      name="nickname"
      autocomplete="nickname"
      minLength={NAME_LENGTH.min}
      maxLength={NAME_LENGTH.max}
    />
  );
}

export function Code({ value, mailed }: { value: Signal<string>; mailed: boolean }) {
  return (
    <Field
      label={t(mailed ? "account.code" : "noMail.code")}
      hint={mailed ? t("account.codeHint") : undefined}
      value={value}
      name="code"
      inputMode="numeric"
      autocomplete="one-time-code"
    />
  );
}

export const digitsOf = (code: string): string => code.replace(/\s/g, "");
