/** Finds the melds that lie ready in a hand, to group them. It knows nothing of the table. */

import { meldsFrom } from "../rules/arrangements";
import { type Card, cardAt, HIGH_ACE, JOKER, LOW_ACE, SUITS, without } from "../rules/cards";
import { CLASSIC } from "../rules/house-rules";
import { isCleanRun, isMeld, meldValue } from "../rules/melds";
import type { Arrangement } from "./arrangement";
import { laidOut } from "./hand";

// A hand with four jokers has very many packings, and a tap must not wait for all of them.
const MOST_TRIES = 5_000;
// An opening needs a run without a joker, so one is worth more than any card.
const CLEAN_RUN_BONUS = 15;

export function byMelds(hand: readonly Card[]): Arrangement {
  const pool = laidOut(hand, "suit");
  const grouped = bestMelds(hand).flatMap((meld, index) =>
    meld.flatMap((card) =>
      pool
        .splice(
          pool.findIndex((held) => held.card === card),
          1,
        )
        .map((held) => ({ ...held, group: index + 1 })),
    ),
  );
  return [...grouped, ...pool];
}

export function bestMelds(hand: readonly Card[]): Card[][] {
  const options = candidates(hand)
    .map((cards) => ({ cards, value: meldValue(cards, CLASSIC), clean: isCleanRun(cards) }))
    .sort((a, b) => b.value - a.value);
  let best = { worth: 0, melds: [] as Card[][] };
  let tries = 0;
  function search(rest: readonly Card[], from: number, chosen: typeof options): void {
    // Less one for each meld, so that a long run is not cut in two.
    const worth =
      chosen.reduce((sum, { value }) => sum + value - 1, 0) +
      (chosen.some(({ clean }) => clean) ? CLEAN_RUN_BONUS : 0);
    if (worth > best.worth) best = { worth, melds: chosen.map(({ cards }) => cards) };
    options.slice(from).forEach((option, after) => {
      const left = tries++ < MOST_TRIES && without(rest, option.cards);
      if (left) search(left, from + after, [...chosen, option]);
    });
  }
  search(hand, 0, []);
  return best.melds;
}

/** Each stretch of a suit and each set, with a joker wherever the hand lacks the card. */
function candidates(hand: readonly Card[]): Card[][] {
  const held = (card: Card) => (hand.includes(card) ? card : JOKER);
  const found: Card[][] = [];
  for (let lowest = LOW_ACE; lowest < HIGH_ACE; lowest++) {
    for (const suit of SUITS) {
      const run: Card[] = [];
      for (let height = lowest; height <= HIGH_ACE; height++) {
        run.push(held(cardAt(height, suit)));
        found.push([...run]);
      }
    }
    const set = SUITS.map((suit) => held(cardAt(lowest, suit)));
    const sets = [set, ...set.map((_, out) => set.filter((_, at) => at !== out))];
    found.push(...sets.flatMap(meldsFrom));
  }
  const valid = found.filter((cards) => without(hand, cards) && isMeld(cards));
  return [...new Map(valid.map((cards) => [String(cards), cards])).values()];
}
