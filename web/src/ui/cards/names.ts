/** Cards in words. The wire's "T" and "JK" stop here. */

import { listOf, t } from "../../i18n/language";
import { type Card, isJoker, rankOf, type Suit, suitOf } from "../../rules/cards";
import { standsFor } from "../../rules/melds";

// The variation selector keeps phones from drawing suits as emoji.
const SYMBOLS: Record<Suit, string> = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

const rankText = (card: Card): string => (rankOf(card) === "T" ? "10" : rankOf(card));

/** For a screen reader. */
export const cardName = (card: Card): string =>
  isJoker(card) ? t("card.joker") : t("card.name", { rank: rankText(card), suit: suitOf(card) });

const objectName = (card: Card): string =>
  isJoker(card)
    ? t("card.jokerObject")
    : t("card.object", { rank: rankText(card), suit: suitOf(card) });

export function meldName(meld: readonly Card[]): string {
  const names = meld.map((card, place) =>
    isJoker(card)
      ? t("card.jokerAs", { cards: listOf(standsFor(meld, place).map(cardName), "disjunction") })
      : cardName(card),
  );
  return names.join(", ");
}

/** Short, for the object of a sentence. */
export function cardsText(cards: readonly Card[]): string {
  const joker = t(cards.length === 1 ? "card.jokerObject" : "card.joker");
  return cards
    .map((card) => (isJoker(card) ? joker : rankText(card) + SYMBOLS[suitOf(card)]))
    .join(" ");
}

/** The same in full words, for a screen reader. */
export const cardsSpoken = (cards: readonly Card[]): string => cards.map(objectName).join(", ");
