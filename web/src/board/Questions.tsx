import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button, CardRow, cardsText, Dialog, meldName } from "../ui";
import type { Doubt, Turn } from "./turn";
import "./Questions.css";

const DOUBLE_TAP_MS = 500;

/** What the table asks before it acts: where cards go, and whether a useful one is to be lost. */
export function Questions({ turn }: { turn: Turn }) {
  const choices = turn.choices.value;
  const doubt = turn.doubt.value;
  if (doubt) return <DiscardQuestion turn={turn} doubt={doubt} />;
  if (!choices) return null;
  return (
    <Dialog title={t("choice.title")} onClose={() => (turn.choices.value = null)}>
      {choices.map((placement) => (
        <button
          key={String(placement.result)}
          type="button"
          class="placement"
          aria-label={`${t(`choice.${placement.kind}`)}: ${meldName(placement.result)}`}
          onClick={() => turn.choose(placement)}
        >
          {t(`choice.${placement.kind}`)}
          <CardRow cards={placement.result} />
        </button>
      ))}
    </Dialog>
  );
}

function DiscardQuestion({ turn, doubt }: { turn: Turn; doubt: Doubt }) {
  const keep = () => (turn.doubt.value = null);
  // The question opens over the pile, where the second half of a double tap would answer it.
  const [early, setEarly] = useState(doubt.byPile);
  useEffect(() => {
    const timer = setTimeout(() => setEarly(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog title={t("doubt.title", { card: cardsText([doubt.card]) })} onClose={keep}>
      <p>{t(`doubt.${doubt.why}`)}</p>
      <Button label={t("doubt.keep")} class="primary" onClick={keep} />
      <Button
        label={t("doubt.discard")}
        aria-disabled={early}
        onClick={() => early || turn.discard("sure")}
      />
    </Dialog>
  );
}
