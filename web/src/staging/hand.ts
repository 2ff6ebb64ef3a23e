/** The hand as it is shown: in order, with each copy of a card told from its twin. */

import { type Card, heightOf, isJoker, rankOf, type Suit, suitOf } from "../rules/cards";

export type Order = "suit" | "rank";

export interface Held {
  /** The card and which copy it is, so a selection survives sorting and other players' moves. */
  readonly key: string;
  readonly card: Card;
  /** Neighbours with the same number are a group that the player made. */
  readonly group?: number;
}

// Black and red take turns, so that neighbouring suits are easy to tell apart.
const SUIT_ORDER: readonly Suit[] = ["S", "H", "C", "D"];

export function laidOut(cards: readonly Card[], order: Order): Held[] {
  const weight = (card: Card): number => {
    if (isJoker(card)) return 1000;
    const suit = SUIT_ORDER.indexOf(suitOf(card));
    return order === "rank" ? heightOf(card) * 4 + suit : suit * 20 + heightInSuit(card, cards);
  };
  const copies = new Map<Card, number>();
  return [...cards]
    .sort((a, b) => weight(a) - weight(b))
    .map((card) => {
      const copy = (copies.get(card) ?? 0) + 1;
      copies.set(card, copy);
      return { key: `${card}${copy}`, card };
    });
}

/** An ace lies at the end of its suit where it has more neighbours. */
function heightInSuit(card: Card, hand: readonly Card[]): number {
  if (rankOf(card) !== "A") return heightOf(card);
  const held = (ranks: string[]) => ranks.filter((rank) => hand.includes(rank + suitOf(card)));
  return held(["2", "3"]).length > held(["Q", "K"]).length ? 1 : heightOf(card);
}

/** Twins are alike, so the copy that came last carries any mark. */
export function lastCopyOf(hand: readonly Held[], card: Card | null): string | undefined {
  const copies = hand.filter((held) => held.card === card).length;
  return copies > 0 ? `${card}${copies}` : undefined;
}
