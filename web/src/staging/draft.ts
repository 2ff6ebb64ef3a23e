/** A move that the player is still arranging. Nothing in it has reached the server. */

import type { Move, Play } from "../protocol/wire";
import type { Card } from "../rules/cards";
import { applyPlays, type Laying } from "../rules/laying";
import { cardFrom, type From, type Position } from "../rules/position";
import { isRefusal } from "../rules/refusal";

export interface Draft {
  /** Whether a card of the table's is in the hand, for a `take`. */
  readonly lifted: boolean;
  readonly from?: From;
  /** The whole list of plays after each thing that the player did, so that undo drops one. */
  readonly history: readonly (readonly Play[])[];
}

export const EMPTY_DRAFT: Draft = { lifted: false, history: [] };
export const LIFTED_DRAFT: Draft = { lifted: true, history: [] };

export const playsOf = (draft: Draft): readonly Play[] => draft.history.at(-1) ?? [];

export const staged = (draft: Draft, plays: readonly Play[]): Draft => ({
  ...draft,
  history: [...draft.history, plays],
});

/** Takes back the last thing staged; with nothing staged, puts the lifted card back. */
export const undone = (draft: Draft): Draft =>
  draft.history.length > 0 ? { ...draft, history: draft.history.slice(0, -1) } : EMPTY_DRAFT;

export const mayStage = (position: Position, draft: Draft): boolean =>
  position.step === "play" || (position.step === "draw" && draft.lifted);

export const liftedCard = (position: Position, draft: Draft): Card | null =>
  draft.lifted ? cardFrom(position, draft.from) : null;

/** The hand and the table as the draft would leave them; as they are, if it does not fit. */
export function preview(position: Position, draft: Draft): Laying {
  const laying = applyPlays(position, liftedCard(position, draft), playsOf(draft));
  return isRefusal(laying)
    ? { hand: position.hand, melds: position.melds, takenOwed: null, jokersOwed: 0 }
    : laying;
}

export const moveOf = (draft: Draft): Move => ({
  type: draft.lifted ? "take" : "lay",
  plays: [...playsOf(draft)],
  ...(draft.from && { from: draft.from }),
});
