/**
 * A view after one more move, as far as a seat can know it: no card is drawn and no deal is scored.
 * It shows the player's own move before the server answers, and the others' moves one by one.
 */

import type { Move, SeatedPlayer, View } from "../protocol/wire";
import { without } from "./cards";
import { applyPlays, cardsOf } from "./laying";
import { cardFrom, positionOf } from "./position";
import { isRefusal } from "./refusal";

export function afterMove(view: View, seat: number, move: Move): View {
  const mine = seat === view.seat;
  const { cards, opened } = view.players[seat] as SeatedPlayer;
  const seated = (changes: Partial<SeatedPlayer>) =>
    view.players.map((player, at) => (at === seat ? { ...player, ...changes } : player));

  if (move.type === "draw") {
    const remade = view.stock === 0;
    return {
      ...view,
      step: "play",
      stock: (remade ? view.discards.length - 1 : view.stock) - 1,
      bottom: view.stock > 1 ? view.bottom : null,
      discards: remade ? view.discards.slice(-1) : view.discards,
      players: seated({ cards: cards + 1 }),
    };
  }
  if (move.type === "discard") {
    return {
      ...view,
      hand: (mine && without(view.hand, [move.card])) || view.hand,
      discards: [...view.discards, move.card],
      players: seated({ cards: cards - 1 }),
      turns: view.turns + 1,
      turn: cards > 1 ? (seat + 1) % view.players.length : null,
      step: "draw",
      just_opened: false,
      lifted: false,
    };
  }
  // Another player evidently held whatever they laid.
  const hand = mine ? view.hand : move.plays.flatMap(cardsOf);
  const position = { ...positionOf(view), seat, hand, mayUseTable: true };
  const taken = move.type === "take" ? cardFrom(position, move.from) : null;
  const laying = applyPlays(position, taken, move.plays);
  if (isRefusal(laying)) return view;
  return {
    ...view,
    step: "play",
    hand: mine ? [...laying.hand] : view.hand,
    melds: [...laying.melds],
    ...(move.type === "take" &&
      (move.from
        ? { stock: view.stock - 1, bottom: null }
        : { discards: view.discards.slice(0, -1) })),
    players: seated({ cards: cards + laying.hand.length - hand.length, opened: true }),
    just_opened: view.just_opened || !opened,
  };
}
