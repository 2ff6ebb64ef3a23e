/**
 * Which cards went where, between two states of the screen. Comparing states serves every cause
 * alike: a tap, a drag, a hint, a refusal and another player's move.
 */

import type { View } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import { lastMoveOf } from "../move-record";

export type Place = "stock" | "bottom" | "discards" | "hand" | `meld:${number}` | `seat:${number}`;

/** The view, and its open cards as the player's draft leaves them. */
export interface Scene {
  view: View;
  /** A card that is drawn and not yet known is null. */
  hand: readonly (Card | null)[];
  melds: readonly { cards: readonly Card[] }[];
  discards: readonly Card[];
  bottom?: Card | null;
}

export interface Passage {
  /** Null for one that travels face down. */
  card: Card | null;
  from: Place;
  to: Place;
}

function cardsIn({ hand, melds, discards, bottom }: Scene, withHand: boolean) {
  const at = (place: Place, cards: Scene["hand"]) => cards.map((card) => ({ place, card }));
  return [
    ...at("hand", withHand ? hand : []),
    ...at("discards", discards),
    ...at("bottom", bottom ? [bottom] : []),
    ...melds.flatMap(({ cards }, index) => at(`meld:${index}`, cards)),
  ];
}

function take<T>(list: T[], wanted: (one: T) => boolean): T | undefined {
  const index = list.findIndex(wanted);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/** None across several moves, since nothing tells which of them a card belongs to. */
export function passagesBetween(before: Scene, after: Scene): Passage[] {
  const { view } = after;
  const moves = lastMoveOf(view) - lastMoveOf(before.view);
  if (view.deal !== before.view.deal || moves > 1 || moves < 0) return [];
  const latest = moves === 1 ? view.recent.at(-1) : undefined;
  const other: Place | null = latest && latest.seat !== view.seat ? `seat:${latest.seat}` : null;
  if (other && latest?.move.type === "draw") return [{ card: null, from: "stock", to: other }];

  const gone = cardsIn(before, !other);
  const come = cardsIn(after, !other).filter(
    ({ place, card }) => !take(gone, (one) => one.place === place && one.card === card),
  );
  // A draw may make a new stock of the discards, and the drawn card is then not one that left them.
  const drew = !other && view.stock !== before.view.stock;
  const passages: Passage[] = [];
  for (const { place: to, card } of come) {
    const origin = drew ? undefined : take(gone, (one) => one.card === card)?.place;
    const from = origin ?? other ?? (to === "hand" && "stock");
    if (from) passages.push({ card, from, to });
  }
  // A joker that was swapped out.
  if (other) for (const { place, card } of gone) passages.push({ card, from: place, to: other });
  return passages;
}
