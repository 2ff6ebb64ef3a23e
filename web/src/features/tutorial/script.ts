/** What the tutorial's deal should come to, and whether a position can still get there. */

import type { Meld, Move, View } from "../../protocol/wire";
import { type Card, without } from "../../rules/cards";

const cards = (text: string): Card[] => text.split(" ");

/** A meld that the learner makes or adds to, from their turn number `round`. */
export interface Goal {
  readonly name: "run" | "set" | "take" | "layOff" | "swap" | "joker";
  readonly round: number;
  readonly cards: readonly Card[];
}

/** In the order in which they are taught. No card is in two, and the deal holds no twins. */
export const GOALS: readonly Goal[] = [
  { name: "run", round: 1, cards: cards("TH JH QH KH 9H") },
  { name: "set", round: 1, cards: cards("8S 8D 8C") },
  { name: "take", round: 2, cards: cards("3D 4D 5D") },
  { name: "layOff", round: 2, cards: cards("4C 5C 6C 7C") },
  { name: "swap", round: 3, cards: cards("9S TS JS QS") },
  { name: "joker", round: 1, cards: cards("KD KC JK") },
];

const BEFORE_SWAP = cards("9S JK JS QS");
const TAKEN = "5D";
export const WITH_TAKEN = cards("3D 4D");
/** One for each of the learner's turns, in any order. */
export const SPARE = cards("2S JD 6S");
export const FIRST_HAND = cards("2S 6S 8S TS TH JH QH 7C 8C KC 3D 4D 8D JD KD");
/** By the learner's turn. The second is drawn only by one who passes the discard over. */
export const STOCK = cards("KH 2D 9H");
/** What the opponent is left holding. */
export const LOSING_HAND = cards("3S 2H 5H 7H 7D 9C QC KS");

/** The opponent's turn after each of the learner's. */
export const ANSWERS: readonly (readonly Move[])[] = [
  [
    { type: "draw" },
    {
      type: "lay",
      plays: [
        { type: "meld", cards: cards("4C 5C 6C") },
        { type: "meld", cards: BEFORE_SWAP },
      ],
    },
    { type: "discard", card: TAKEN },
  ],
  [{ type: "draw" }, { type: "discard", card: "AC" }],
];

const isPartOf = (meld: Meld, whole: readonly Card[]): boolean =>
  without(whole, meld.cards) !== null;

export const fitGoals = (melds: readonly Meld[]): boolean =>
  melds.every(
    (meld) => isPartOf(meld, BEFORE_SWAP) || GOALS.some((goal) => isPartOf(meld, goal.cards)),
  );

export type Detour = "meld" | "discard" | "unopened" | "drew" | "unfinished";

/** Why the lessons cannot go on from a view, or null if they can. */
export function detourIn(view: View): Detour | null {
  // The opponent started, so the learner has the odd turns.
  const { turns, step, melds, discards, hand } = view;
  const isNeeded = (card: Card) => GOALS.some((goal) => goal.cards.includes(card));
  if (!fitGoals(melds)) return "meld";
  if (discards.some((card) => card !== TAKEN && isNeeded(card))) return "discard";
  if (turns > 1 && !view.players[view.seat]?.opened) return "unopened";
  if (discards.includes(TAKEN) && (turns > 3 || step === "play")) return "drew";
  return turns > 5 && hand.length > 0 ? "unfinished" : null;
}
