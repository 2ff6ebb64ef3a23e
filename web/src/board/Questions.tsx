import { t } from "../i18n/language";
import { Button, CardRow, cardsText, Dialog, meldName } from "../ui";
import type { Turn } from "./turn";
import "./Questions.css";

/** What the table asks before it acts: where cards go, and whether a useful one is to be lost. */
export function Questions({ turn }: { turn: Turn }) {
  const choices = turn.choices.value;
  const discardToConfirm = turn.discardToConfirm.value;
  if (discardToConfirm) {
    const keep = () => (turn.discardToConfirm.value = null);
    return (
      <Dialog
        key="doubt"
        title={t("doubt.title", { card: cardsText([discardToConfirm]) })}
        onClose={keep}
      >
        <p>{t("doubt.text")}</p>
        <Button label={t("doubt.keep")} class="primary" onClick={keep} />
        <Button label={t("doubt.discard")} onClick={() => turn.discard(true)} />
      </Dialog>
    );
  }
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
