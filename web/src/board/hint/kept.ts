/** What a hinted move leaves in the hand although it could be laid, and what that is good for. */

import type { Move } from "../../protocol/wire";
import { extensionsOf, meldsFrom } from "../../rules/arrangements";
import { type Card, cardAt, isJoker, JOKER, SUITS } from "../../rules/cards";
import { swapped } from "../../rules/melds";
import { judge } from "../../rules/moves";
import type { Position } from "../../rules/position";
import { isRefusal } from "../../rules/refusal";

export interface Kept {
  readonly cards: readonly Card[];
  /**
   * `joker`: it fits more melds than any other card. `partners`: the first could be laid off, and
   * the two are most of a new meld. `opponents`: once laid, they would let a new card be laid off.
   * `swap`: it can fetch a joker from the table.
   */
  readonly why: "joker" | "partners" | "opponents" | "swap";
}

const DECK = SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, at) => cardAt(at + 1, suit)));

const fits = (meld: readonly Card[], card: Card) => extensionsOf(meld, [card]).length > 0;

/** The expert gives no reasons, so this is one that is true; null if there is none. */
export function keptBy(move: Move, position: Position): Kept | null {
  const after = judge(position, move);
  if (isRefusal(after)) return null;
  const { hand } = after;
  const table = position.mayUseTable ? after.melds.map(({ cards }) => cards) : [];
  const ways = [
    ...hand.flatMap((card) =>
      table.flatMap((meld) =>
        extensionsOf(meld, [card]).map(({ low, high }) => ({
          cards: [card],
          result: [...low, ...meld, ...high],
        })),
      ),
    ),
    ...triplesOf(hand)
      .flatMap((cards) => meldsFrom(cards))
      .map((cards) => ({ cards, result: cards })),
  ];
  const natural = ways.filter(({ cards }) => !cards.some(isJoker));
  const closed = DECK.filter((card) => !after.melds.some(({ cards }) => fits(cards, card)));
  const inviting = natural.filter(({ result }) => closed.some((card) => fits(result, card)));

  // First what the player is likeliest to wonder at: a whole meld that stays in the hand.
  const whole = inviting.find(({ cards }) => cards.length > 1);
  if (whole) return { cards: whole.cards, why: "opponents" };
  for (const { cards } of natural.filter((way) => way.cards.length === 1)) {
    const partner = hand.find(
      (other) => !isJoker(other) && meldsFrom([...cards, other, JOKER]).length > 0,
    );
    if (partner) return { cards: [...cards, partner], why: "partners" };
  }
  if (inviting[0]) return { cards: inviting[0].cards, why: "opponents" };
  if (natural.length < ways.length) return { cards: [JOKER], why: "joker" };
  const swap = hand.find((card) => table.some((meld) => swapped(meld, card, position.rules)));
  return swap ? { cards: [swap], why: "swap" } : null;
}

function triplesOf(hand: readonly Card[]): Card[][] {
  return hand.flatMap((first, one) =>
    hand
      .slice(one + 1)
      .flatMap((second, two) => hand.slice(one + two + 2).map((third) => [first, second, third])),
  );
}
