/** Runs and sets. A meld is its cards in order: a joker's place says what it stands for. */

import {
  type Card,
  cardAt,
  HIGH_ACE,
  heightOf,
  isJoker,
  LOW_ACE,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from "./cards";
import type { Rules } from "./house-rules";
import type { Flaw } from "./refusal";

export type End = "low" | "high";
export type Shape =
  | { kind: "run"; suit: Suit; lowest: number }
  | { kind: "set"; rank: string }
  | { kind: "flawed"; flaw: Flaw };

const flawed = (flaw: Flaw): Shape => ({ kind: "flawed", flaw });

export function shapeOf(cards: readonly Card[]): Shape {
  const naturals = cards.filter((card) => !isJoker(card));
  const [first] = naturals;
  if (cards.length < 3) return flawed("too_short");
  if (first === undefined || 2 * naturals.length <= cards.length) return flawed("too_many_jokers");
  if (cards.some((card, place) => isJoker(card) && cards[place + 1] === card)) {
    return flawed("adjacent_jokers");
  }
  const suits = new Set(naturals.map(suitOf));
  if (naturals.some((card) => rankOf(card) !== rankOf(first))) {
    return suits.size === 1 ? runOf(cards, suitOf(first)) : flawed("mixed_suits");
  }
  if (cards.length > SUITS.length) return flawed("set_too_long");
  if (suits.size < naturals.length) return flawed("repeated_suit");
  return { kind: "set", rank: rankOf(first) };
}

function runOf(cards: readonly Card[], suit: Suit): Shape {
  // Any natural card but an ace fixes the height of all the others.
  const anchor = cards.findIndex((card) => !isJoker(card) && rankOf(card) !== "A");
  const lowest = heightOf(cards[anchor] as Card) - anchor;
  if (cards.some((card, place) => !isJoker(card) && card !== cardAt(lowest + place, suit))) {
    return flawed("not_in_sequence");
  }
  if (lowest < LOW_ACE || lowest + cards.length - 1 > HIGH_ACE) return flawed("beyond_ace");
  return { kind: "run", suit, lowest };
}

export const isMeld = (cards: readonly Card[]): boolean => shapeOf(cards).kind !== "flawed";

export const isCleanRun = (cards: readonly Card[]): boolean =>
  shapeOf(cards).kind === "run" && !cards.some(isJoker);

/** What a meld counts towards the opening; a joker is worth the card that it stands for. */
export function meldValue(cards: readonly Card[], rules: Rules): number {
  const shape = shapeOf(cards);
  if (shape.kind === "flawed") return 0;
  if (shape.kind === "set") return cards.length * Math.min(heightOf(`${shape.rank}S`), 10);
  return cards.reduce((sum, _, place) => {
    const height = shape.lowest + place;
    return sum + (height === LOW_ACE ? rules.low_ace_points : Math.min(height, 10));
  }, 0);
}

/** The cards that a joker at `place` stands for: one in a run, each missing suit in a set. */
export function standsFor(meld: readonly Card[], place: number): Card[] {
  const shape = shapeOf(meld);
  if (shape.kind === "flawed" || !isJoker(meld[place] ?? "")) return [];
  if (shape.kind === "run") return [cardAt(shape.lowest + place, shape.suit)];
  return SUITS.map((suit) => shape.rank + suit).filter((card) => !meld.includes(card));
}

/** The meld with `cards` laid off, valid or not. With no end named, high comes first. */
export function extended(meld: readonly Card[], cards: readonly Card[], end?: End | null): Card[] {
  const high = [...meld, ...cards];
  const low = [...cards, ...meld];
  if (end === "high" || shapeOf(meld).kind === "set") return high;
  return end === "low" || (!isMeld(high) && isMeld(low)) ? low : high;
}

/** The meld with `card` in place of the joker that stands for it, if one does. */
export function swapped(meld: readonly Card[], card: Card, rules: Rules): Card[] | null {
  const shortSet = shapeOf(meld).kind === "set" && meld.length < SUITS.length;
  if (shortSet && rules.swap_needs_full_set) return null;
  const place = meld.findIndex((_, at) => standsFor(meld, at).includes(card));
  return place < 0 ? null : meld.map((held, at) => (at === place ? card : held));
}
