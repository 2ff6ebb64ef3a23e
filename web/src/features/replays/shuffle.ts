/** The checkable shuffle: every order of cards in a match follows from its secret. */

// Not `crypto.subtle`, which a page served over plain HTTP lacks.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Card, cardAt, JOKER, SUITS } from "../../rules/cards";

const NATURALS = SUITS.flatMap((suit) =>
  Array.from({ length: 13 }, (_, at) => cardAt(at + 1, suit)),
);
const DECK: readonly Card[] = [...NATURALS, ...NATURALS, JOKER, JOKER, JOKER, JOKER];
const HAND_SIZES: Record<number, number> = { 2: 15, 3: 14, 4: 13 };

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

export function dealt(secret: string, deal: number, seats: number) {
  const stock = shuffled(secret, DECK, `deal:${deal}`);
  const starter = (deal - 1) % seats;
  const hands: Card[][] = [];
  for (let after = 0; after < seats; after++) {
    const size = (HAND_SIZES[seats] ?? 0) + (after === 0 ? 1 : 0);
    hands[(starter + after) % seats] = stock.splice(0, size);
  }
  return { hands, stock, starter };
}

/** `discards` are oldest first, without the top one. */
export const remadeStock = (secret: string, deal: number, remake: number, discards: Card[]) =>
  shuffled(secret, discards, `deal:${deal}:stock:${remake}`);
