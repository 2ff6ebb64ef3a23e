/** A card as the wire writes it: rank and suit ("TH"), or "JK". Its two copies are alike. */
export type Card = string;
export type Suit = "S" | "H" | "D" | "C";

export const JOKER: Card = "JK";
export const SUITS: readonly Suit[] = ["S", "H", "D", "C"];
export const LOW_ACE = 1;
export const HIGH_ACE = 14;

const RANKS = "A23456789TJQK";
const JOKER_PENALTY = 50;

export const isJoker = (card: Card): boolean => card === JOKER;
export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;

/** 2 to 14. Only its place in a run makes an ace low. */
export function heightOf(card: Card): number {
  return rankOf(card) === "A" ? HIGH_ACE : RANKS.indexOf(rankOf(card)) + 1;
}

/** Heights wrap round, so that a run which turns the corner can be told from one with a gap. */
export function cardAt(height: number, suit: Suit): Card {
  return `${RANKS.at((height - 1) % RANKS.length)}${suit}`;
}

/** What the cards cost in a hand at the end of a deal, before any doubling. */
export function penaltyOf(cards: readonly Card[]): number {
  return cards.reduce(
    (sum, card) => sum + (isJoker(card) ? JOKER_PENALTY : Math.min(heightOf(card), 10)),
    0,
  );
}

/** The hand less one copy of each of `cards`, or null if it lacks one. */
export function without(hand: readonly Card[], cards: readonly Card[]): Card[] | null {
  const rest = [...hand];
  for (const card of cards) {
    const place = rest.indexOf(card);
    if (place < 0) return null;
    rest.splice(place, 1);
  }
  return rest;
}
