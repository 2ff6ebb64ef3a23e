/** The checkable shuffle: every order of cards in a match follows from its secret. */

// Not `crypto.subtle`, which a page served over plain HTTP lacks.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Card, cardAt, JOKER, SUITS } from "../../rules/cards";
import type { Rules } from "../../rules/house-rules";

const NATURALS = SUITS.flatMap((suit) =>
  Array.from({ length: 13 }, (_, at) => cardAt(at + 1, suit)),
);
const DECK: readonly Card[] = [...NATURALS, ...NATURALS, JOKER, JOKER, JOKER, JOKER];
const HAND_SIZES: Record<number, number> = { 2: 15, 3: 14, 4: 13 };
const CUT_CARDS = 3;

export const commitmentOf = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

function shuffled(secret: string, cards: readonly Card[], label: string): Card[] {
  const key = hexToBytes(secret);
  return cards
    .map((card, at) => ({
      card,
      rank: bytesToHex(hmac(sha256, key, utf8ToBytes(`${label}:${at}`))),
    }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ card }) => card);
}

export function dealt(secret: string, deal: number, seats: number, rules: Rules) {
  const stock = shuffled(secret, DECK, `deal:${deal}`);
  const starter = (deal - 1) % seats;
  const lastJoker = stock.lastIndexOf(JOKER);
  const isCut = rules.cut_for_joker && lastJoker >= stock.length - CUT_CARDS;
  // The dealer sits before the starter, and the seat before the dealer cuts.
  const cutter = isCut ? (starter + seats - 2) % seats : null;
  if (isCut) stock.splice(lastJoker, 1);
  const hands: Card[][] = [];
  for (let after = 0; after < seats; after++) {
    const seat = (starter + after) % seats;
    const cut = seat === cutter ? [JOKER] : [];
    const size = (rules.hand_size ?? HAND_SIZES[seats] ?? 0) + (after === 0 ? 1 : 0);
    hands[seat] = [...cut, ...stock.splice(0, size - cut.length)];
  }
  return { hands, stock, starter, cutter };
}

/** `discards` are oldest first, without the top one. */
export const remadeStock = (secret: string, deal: number, remake: number, discards: Card[]) =>
  shuffled(secret, discards, `deal:${deal}:stock:${remake}`);
