import { CardRow } from "../cards/CardFace";
import { meldName } from "../cards/names";
import { t } from "../i18n/language";
import { openDuty } from "../rules/laying";
import { Dialog } from "../shell/Dialog";
import type { Turn } from "./turn";

/** Each button keeps its place whatever the step, so a second tap never lands on Discard. */
export function Actions({ turn }: { turn: Turn }) {
  const position = turn.position.value;
  const idle = !turn.busy.value;
  const hasPlays = turn.hasPlays.value;
  const { lifted } = turn.draft.value;
  const selected = turn.selected.value.length;
  const mayDiscard = (position.step === "play" || position.step === "discard") && selected === 1;
  // Discarding a card that could be laid off is allowed, but not invited.
  const fitsTable = turn.laying.value.melds.some((_, index) => turn.placements(index).length > 0);
  const ready = (is: boolean) => (is ? "ready" : "");
  return (
    <div class="actions">
      <button type="button" disabled={!idle || !(hasPlays || lifted)} onClick={() => turn.undo()}>
        {t(lifted && !hasPlays ? "action.putBack" : "action.undo")}
      </button>
      <button
        type="button"
        class={ready(turn.placements("new").length > 0)}
        disabled={!idle || !turn.mayStage.value || selected < 2}
        onClick={() => turn.place("new")}
      >
        {t("action.meld")}
      </button>
      <button
        type="button"
        class={ready(!openDuty(position, turn.laying.value))}
        disabled={!idle || !hasPlays}
        onClick={() => turn.confirm()}
      >
        {t("action.confirm")}
      </button>
      <button
        type="button"
        class={ready(!hasPlays && !fitsTable)}
        disabled={!idle || !mayDiscard}
        onClick={() => turn.discard()}
      >
        {t("action.discard")}
      </button>
    </div>
  );
}

export function PlacementChoice({ turn }: { turn: Turn }) {
  const choices = turn.choices.value;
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
