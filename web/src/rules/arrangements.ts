/** Every valid order of some loose cards, so that a player never has to order them by hand. */

import {
  type Card,
  cardAt,
  HIGH_ACE,
  heightOf,
  isJoker,
  JOKER,
  LOW_ACE,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
  without,
} from "./cards";
import { isMeld, shapeOf } from "./melds";
import type { Flaw } from "./refusal";

/** The melds that use all of `cards`, lowest first. The order within a set means nothing. */
export function meldsFrom(cards: readonly Card[]): Card[][] {
  const naturals = cards.filter((card) => !isJoker(card));
  const [first] = naturals;
  if (first === undefined) return [];
  if (new Set(naturals.map(rankOf)).size === 1) {
    const bySuit = naturals.sort((a, b) => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)));
    return [[...bySuit, ...cards.filter(isJoker)]].filter(isMeld);
  }
  const runs: Card[][] = [];
  for (let lowest = LOW_ACE; lowest + cards.length - 1 <= HIGH_ACE; lowest++) {
    runs.push(...fillings(cards, suitOf(first), lowest, cards.length).map((way) => way.placed));
  }
  return runs.filter(isMeld);
}

export interface Extension {
  readonly low: Card[];
  readonly high: Card[];
}

/** The ways to add all of `cards` to a meld, at either end or both. */
export function extensionsOf(meld: readonly Card[], cards: readonly Card[]): Extension[] {
  const shape = shapeOf(meld);
  const ways: Extension[] = [];
  if (shape.kind === "set") ways.push({ low: [], high: [...cards] });
  if (shape.kind === "run") {
    const above = shape.lowest + meld.length;
    for (let below = cards.length; below >= 0; below--) {
      for (const low of fillings(cards, shape.suit, shape.lowest - below, below)) {
        for (const high of fillings(low.rest, shape.suit, above, low.rest.length)) {
          ways.push({ low: low.placed, high: high.placed });
        }
      }
    }
  }
  return ways.filter(({ low, high }) => isMeld([...low, ...meld, ...high]));
}

/** The ways to fill `count` places of a run upwards from `height`, and the cards left over. */
function fillings(
  cards: readonly Card[],
  suit: Suit,
  height: number,
  count: number,
): { placed: Card[]; rest: readonly Card[] }[] {
  if (count === 0) return [{ placed: [], rest: cards }];
  return [cardAt(height, suit), JOKER].flatMap((card) => {
    const others = without(cards, [card]);
    if (!others) return [];
    return fillings(others, suit, height + 1, count - 1).map(({ placed, rest }) => ({
      placed: [card, ...placed],
      rest,
    }));
  });
}

/** Why cards that make no meld in any order make none, in terms that fit what was tried. */
export function flawOf(cards: readonly Card[]): Flaw {
  const naturals = cards.filter((card) => !isJoker(card));
  const jokers = cards.length - naturals.length;
  if (cards.length < 3) return "too_short";
  if (jokers >= naturals.length) return "too_many_jokers";
  if (new Set(naturals.map(rankOf)).size === 1) {
    return cards.length > SUITS.length ? "set_too_long" : "repeated_suit";
  }
  if (new Set(naturals.map(suitOf)).size > 1) return "mixed_suits";
  // Ranks lie on a circle. The shortest arc that holds them all leaves out the widest gap.
  const heights = naturals.map(heightOf).sort((a, b) => a - b);
  const gaps = heights.map((height, at) => (heights[at + 1] ?? (heights[0] ?? 0) + 13) - height);
  const widest = Math.max(...gaps);
  if (gaps.includes(0) || 14 - widest > cards.length) return "not_in_sequence";
  return gaps.filter((gap) => gap > 2).length > 1 ? "adjacent_jokers" : "beyond_ace";
}
