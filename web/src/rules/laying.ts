/**
 * The plays of one `lay` or `take`.
 *
 * The server takes a move whole, but a player builds it play by play. So the checks are in two
 * parts: `applyPlays` refuses what no later play could mend, and `openDuty` names what is still
 * missing before the move may be sent.
 */

import type { Meld, Play } from "../protocol/wire";
import { type Card, isJoker, JOKER, without } from "./cards";
import { extended, isCleanRun, meldValue, shapeOf, swapped } from "./melds";
import type { From, Position } from "./position";
import { isRefusal, type Refusal } from "./refusal";

/** The hand and the table part of the way through a move. */
export interface Laying {
  readonly hand: readonly Card[];
  readonly melds: readonly Meld[];
  /** The taken card, until a copy of it is on the table. */
  readonly takenOwed: Card | null;
  readonly jokersOwed: number;
}

export const NOT_BOTTOM: Refusal = { code: "bottom_card_not_allowed" };

export const cardsOf = (play: Play): Card[] => (play.type === "swap" ? [play.card] : play.cards);

export function applyPlays(
  position: Position,
  taken: Card | null,
  plays: readonly Play[],
): Laying | Refusal {
  const hand = taken ? [...position.hand, taken] : position.hand;
  let laying: Laying = { hand, melds: position.melds, takenOwed: taken, jokersOwed: 0 };
  for (const play of plays) {
    const next = applyPlay(position, laying, play);
    if (isRefusal(next)) return next;
    laying = next;
  }
  return laying;
}

function applyPlay(position: Position, laying: Laying, play: Play): Laying | Refusal {
  const hand = without(laying.hand, cardsOf(play));
  if (!hand) return { code: "card_not_in_hand" };
  const meld = meldAfter(position, laying.melds, play);
  if (isRefusal(meld)) return meld;
  const shape = shapeOf(meld.cards);
  if (shape.kind === "flawed") return { code: "invalid_meld", reason: shape.flaw };

  const melds = [...laying.melds];
  melds[play.type === "meld" ? melds.length : play.meld] = meld;

  let { takenOwed, jokersOwed } = laying;
  const paysForTake = play.type === "meld" || !position.rules.take_for_new_meld_only;
  for (const card of cardsOf(play)) {
    // A joker that could pay either debt pays for the take, which fewer plays can.
    if (card === takenOwed && paysForTake) takenOwed = null;
    else if (isJoker(card) && jokersOwed > 0) jokersOwed -= 1;
  }
  return play.type === "swap"
    ? { hand: [...hand, JOKER], melds, takenOwed, jokersOwed: jokersOwed + 1 }
    : { hand, melds, takenOwed, jokersOwed };
}

function meldAfter(position: Position, melds: readonly Meld[], play: Play): Meld | Refusal {
  if (play.type === "meld") return { owner: position.seat, cards: play.cards };
  if (!position.mayUseTable) return { code: "not_open_yet" };
  const meld = melds[play.meld];
  if (!meld) return { code: "no_such_meld" };
  const cards =
    play.type === "swap"
      ? swapped(meld.cards, play.card, position.rules)
      : extended(meld.cards, play.cards, play.end);
  return cards ? { owner: meld.owner, cards } : { code: "swap_mismatch" };
}

export interface Opening {
  readonly value: number;
  readonly needed: number;
  readonly hasCleanRun: boolean;
  /** The turn from which the house rules allow an opening, while that is still to come. */
  readonly notBefore: number | null;
}

/** How far the new melds go towards an opening; null for a player who is already open. */
export function openingOf(position: Position, laying: Laying): Opening | null {
  if (position.opened) return null;
  const { rules } = position;
  const fresh = laying.melds.slice(position.melds.length).map((meld) => meld.cards);
  return {
    value: fresh.reduce((sum, cards) => sum + meldValue(cards, rules), 0),
    needed: rules.opening_points,
    hasCleanRun: fresh.some(isCleanRun),
    notBefore: position.round < rules.opening_round ? rules.opening_round : null,
  };
}

export function openDuty(position: Position, laying: Laying, from?: From): Refusal | null {
  const opening = openingOf(position, laying);
  if (opening) {
    const { value, needed, notBefore } = opening;
    if (notBefore) return { code: "opening_too_early", round: notBefore };
    if (value < needed) return { code: "opening_too_low", value, needed };
    if (!opening.hasCleanRun) return { code: "opening_needs_clean_run" };
  }
  if (laying.takenOwed) return { code: "taken_card_not_laid" };
  if (laying.jokersOwed > 0) return { code: "joker_not_relaid" };
  if (laying.hand.length === 0 && position.rules.must_discard_last) {
    return { code: "must_keep_a_card" };
  }
  return from && laying.hand.length > 1 ? NOT_BOTTOM : null;
}
