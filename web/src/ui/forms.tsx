import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Intent } from "../connection/intent";
import { t } from "../i18n/language";
import { type Attempt, useAttempt } from "./attempt";
import { failureText } from "./failures";
import "./forms.css";

const SLOW_MS = 3_000;

interface FormProps {
  submit: string;
  action(intent: Intent): Promise<unknown>;
  /** For a form whose other buttons share its busy state and its error line. */
  attempt?: Attempt;
  explain?(error: unknown): string;
  /** Said after a success that leaves the form on the screen. */
  done?: string;
  class?: string;
  children?: ComponentChildren;
}

export function Form({ submit, action, explain, children, ...props }: FormProps) {
  const own = useAttempt();
  const attempt = props.attempt ?? own;
  const succeeded = useSignal(false);
  // A dialog hides the banner that says that the connection is down.
  const isSlow = useSignal(false);
  const busy = attempt.busy.value;
  useEffect(() => {
    isSlow.value = false;
    const timer = setTimeout(() => (isSlow.value = busy), SLOW_MS);
    return () => clearTimeout(timer);
  }, [busy]);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    succeeded.value = false;
    void attempt.run((intent) => action(intent).then(() => (succeeded.value = true)));
  };
  return (
    <form class={props.class} method="post" onSubmit={onSubmit}>
      {children}
      <Failure attempt={attempt} explain={explain} />
      {props.done && succeeded.value && (
        <p class="success" role="alert">
          {props.done}
        </p>
      )}
      <button type="submit" class="primary" disabled={busy}>
        {busy && isSlow.value ? t("site.awaited") : submit}
      </button>
    </form>
  );
}

export function Failure(props: { attempt: Attempt; explain?(error: unknown): string }) {
  const failure = props.attempt.failure.value;
  return failure ? (
    <p class="failure" role="alert">
      {(props.explain ?? failureText)(failure)}
    </p>
  ) : null;
}

interface FieldProps {
  label: string;
  value: Signal<string>;
  name: string;
  autocomplete: string;
  type?: "text" | "email" | "password";
  inputMode?: "numeric";
  minLength?: number;
  maxLength?: number;
  hint?: string;
  /** Beside the input. */
  children?: ComponentChildren;
}

export function Field({ label, value, hint, type, children, ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        // Preact's types want a literal here, to check the roles that each type allows.
        type={(type ?? "text") as "text"}
        id={id}
        required
        spellcheck={false}
        autocapitalize={input.name === "nickname" ? "words" : "none"}
        aria-describedby={hint && `${id}-hint`}
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  text?(option: T): string;
  note?(option: T): string | undefined;
  onChange(option: T): void;
}

export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { label, value, options, text = String, note, onChange } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>
            {text(option)} {note?.(option) && <small>{note(option)}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function Checkbox(props: {
  label: string;
  checked: boolean;
  describedBy?: string;
  onChange(on: boolean): void;
}) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        aria-describedby={props.describedBy}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
