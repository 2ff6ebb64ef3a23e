import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "./lazy-texts";
import { localTime } from "./settings";

interface Labelled {
  label: string;
  hint?: string;
  /** What is wrong with the value, once it has been sent. */
  fault: string | undefined;
}

type Wiring = { id: string; "aria-invalid": boolean; "aria-describedby": string | undefined };

function Setting(props: Labelled & { children(wiring: Wiring): ComponentChildren }) {
  const { label, hint, fault, children } = props;
  const id = useId();
  const said = fault ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-invalid": !!fault, "aria-describedby": said && `${id}-said` })}
      {said && (
        <small id={`${id}-said`} class={fault ? "fault" : ""}>
          {said}
        </small>
      )}
    </div>
  );
}

export function TextSetting(props: Labelled & { value: string; onChange(value: string): void }) {
  return (
    <Setting {...props}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          autocomplete="off"
          value={props.value}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Setting>
  );
}

/** Takes a decimal comma or point. What is no number goes on as NaN, to be found at fault. */
export function NumberSetting(props: Labelled & { first: number; onChange(value: number): void }) {
  const [text, setText] = useState(String(props.first));
  function change(typed: string) {
    setText(typed);
    props.onChange(/^\s*\d+([.,]\d*)?\s*$/.test(typed) ? Number(typed.replace(",", ".")) : NaN);
  }
  return (
    <Setting {...props}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          inputMode="decimal"
          autocomplete="off"
          value={text}
          onInput={(event) => change(event.currentTarget.value)}
        />
      )}
    </Setting>
  );
}

export function StartSetting(props: {
  first: number;
  fault: string | undefined;
  onChange(time: number): void;
}) {
  const [text, setText] = useState(localTime(props.first));
  function change(typed: string) {
    setText(typed);
    // Without an offset this is read in the device's time zone, as it is on that day.
    props.onChange(new Date(typed).getTime());
  }
  return (
    <Setting label={t("plan.start")} hint={t("plan.startHint")} fault={props.fault}>
      {(wiring) => (
        <input
          {...wiring}
          type="datetime-local"
          value={text}
          onInput={(event) => change(event.currentTarget.value)}
        />
      )}
    </Setting>
  );
}
