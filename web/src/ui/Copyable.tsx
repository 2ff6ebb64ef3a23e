import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "./Button";
import "./Copyable.css";

interface Props {
  label: string;
  text: string;
  /** For a text that should be read whole. */
  lines?: number;
  /** Below the field. */
  children?: ComponentChildren;
}

export function Copyable({ label, text, lines, children }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const copied = useSignal<string | null>(null);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      copied.value = text;
    } catch {
      // Plain HTTP has no clipboard API. If the old way fails too, the text is left selected.
      if (document.execCommand("copy")) copied.value = text;
    }
  }
  const shown = { ref: field, readOnly: true, value: text, "aria-label": label };
  return (
    <div class="copyable">
      {lines ? <textarea {...shown} rows={lines} /> : <input {...shown} type="text" />}
      <Button
        label={t(copied.value === text ? "site.copied" : "site.copy")}
        aria-live="polite"
        onClick={copy}
      />
      {children}
    </div>
  );
}
