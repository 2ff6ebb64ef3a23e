import { listOf, t } from "../i18n/language";
import { cardsSpoken, cardsText, failureText } from "../ui";
import type { Hints } from "./hints";
import { phrasesOf } from "./move-phrases";
import { Notice } from "./Notices";
import "./Hint.css";

const BULB = "M9.5 18h5M10.5 21h3M9.5 15.5c0-2.5-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4-3.5 6.5Z";

export function HintButton({ hints }: { hints: Hints }) {
  return (
    <button
      type="button"
      class="hint"
      title={t("hint.ask")}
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
  const hint = hints.current.value;
  const close = () => hints.close();
  if (hints.failure.value) {
    return <Notice text={failureText(hints.failure.value)} grave onClose={close} />;
  }
  if (!hint) return null;
  const { move, reason } = hint;
  const card = move.type === "discard" ? [move.card] : [];
  const values = { move: move.type };
  // The eye sees the staged cards on the table; the ear has to be told of them.
  const plays = "plays" in move ? listOf(phrasesOf({ move }, cardsSpoken)) : "";
  const spoken = t(`hint.${reason}`, { ...values, card: cardsSpoken(card) });
  return (
    <Notice
      text={t(`hint.${reason}`, { ...values, card: cardsText(card) })}
      spoken={plays ? `${spoken} ${t("hint.plays", { plays })}` : spoken}
      onClose={close}
    />
  );
}
