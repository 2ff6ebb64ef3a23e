import { t } from "../i18n/language";
import type { Hints } from "./hints";
import { Notice } from "./Notices";
import "./Hint.css";

const BULB = "M9.5 18h5M10.5 21h3M9.5 15.5c0-2.5-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4-3.5 6.5Z";

export function HintButton({ hints }: { hints: Hints }) {
  return (
    <button
      type="button"
      class="hint"
      aria-disabled={!hints.possible.value}
      onClick={() => hints.ask()}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={BULB} />
      </svg>
      <span>{t("hint.ask")}</span>
    </button>
  );
}

export function HintNotice({ hints }: { hints: Hints }) {
  const said = hints.notice.value;
  if (!said) return null;
  return (
    <Notice
      text={said.text()}
      spoken={said.spoken?.()}
      grave={!said.hint}
      onClose={() => hints.close()}
    />
  );
}
