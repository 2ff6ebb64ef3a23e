import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { failureText } from "../i18n/failures";
import { type Attempt, useAttempt } from "./attempt";

interface FormProps {
  submit: string;
  action(): Promise<unknown>;
  /** For a form whose other buttons share its busy state and its error line. */
  attempt?: Attempt;
  explain?(error: unknown): string;
  class?: string;
  children?: ComponentChildren;
}

export function Form({ submit, action, explain, children, ...props }: FormProps) {
  const own = useAttempt();
  const attempt = props.attempt ?? own;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void attempt.run(action);
  };
  return (
    <form class={props.class} method="post" onSubmit={onSubmit}>
      {children}
      <Failure attempt={attempt} explain={explain} />
      <button type="submit" class="primary" disabled={attempt.busy.value}>
        {submit}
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
  hint?: string;
}

export function Field({ label, value, hint, type, ...input }: FieldProps) {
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
        aria-describedby={hint && `${id}-hint`}
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: Signal<T>;
  options: readonly T[];
  text?(option: T): string;
}

export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { label, value, options, text = String } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === value.value}
            onChange={() => (value.value = option)}
          />
          <span>{text(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
