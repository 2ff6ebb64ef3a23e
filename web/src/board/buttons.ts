/** The row under the hand. Advice that names one of its buttons is tested against this. */

import type { Key } from "../i18n/language";
import type { Turn } from "./turn";

export interface TurnButton {
  label: Key;
  possible: boolean;
  invited?: boolean;
  /** Act even if it is not possible, so that the player is told why. */
  explains?: boolean;
  act(): void;
}

/** Each button keeps its place whatever the step, so a second tap never lands on Discard. */
export function buttonsOf(turn: Turn): TurnButton[] {
  const { hand } = turn;
  const idle = !turn.busy.value;
  const hasPlays = turn.hasPlays.value;
  const { lifted } = turn.draft.value;
  const selected = hand.selected.value.length;
  // Discarding a card that could be laid off is allowed, but not invited.
  const fitsTable = turn.wasteful.value;
  const staging = turn.mayStage.value;
  const grouping = hand.groupSelected.value ? "action.ungroup" : "action.group";
  return [
    {
      label: lifted && !hasPlays ? "action.putBack" : "action.undo",
      possible: idle && turn.mayUndo.value,
      act: () => turn.undo(),
    },
    {
      label: staging ? "action.meld" : grouping,
      possible: selected > 1 && (idle || !staging),
      invited: turn.placements("new").length > 0,
      act: () => (staging ? turn.place("new") : hand.regroup()),
    },
    {
      label: "action.confirm",
      possible: idle && hasPlays,
      invited: turn.complete.value,
      act: () => turn.confirm(),
    },
    {
      label: "action.discard",
      possible: turn.toDiscard.value !== null,
      invited: !hasPlays && (!fitsTable || hand.cards.value.length === 1),
      explains: idle && selected > 0,
      act: () => turn.discard(),
    },
  ];
}
