import type { Meld, TakeMove, View } from "../protocol/wire";
import type { Card } from "./cards";
import { type Rules, rulesOf } from "./house-rules";

/** What one seat knows of a deal, which is all that the legality of its moves depends on. */
export interface Position {
  readonly rules: Rules;
  readonly seat: number;
  readonly hand: readonly Card[];
  readonly melds: readonly Meld[];
  readonly topDiscard: Card | null;
  /** The stock's card that lies face up, under the house rule. */
  readonly bottom?: Card | null;
  /** Null unless this seat is to move. */
  readonly step: View["step"];
  /** Which of the mover's turns in this deal it is, from 1. */
  readonly round: number;
  readonly opened: boolean;
  /** Lay-offs and swaps are allowed from the turn after the opening. */
  readonly mayUseTable: boolean;
}

export type Sight = Pick<
  View,
  "rules" | "seat" | "hand" | "melds" | "discards" | "turn" | "turns" | "step" | "just_opened"
> &
  Pick<View, "bottom"> & { players: readonly { opened: boolean }[] };

export function positionOf(view: Sight): Position {
  const toMove = view.turn === view.seat;
  const opened = view.players[view.seat]?.opened ?? false;
  return {
    rules: rulesOf(view.rules),
    seat: view.seat,
    hand: view.hand,
    melds: view.melds,
    topDiscard: view.discards.at(-1) ?? null,
    bottom: view.bottom,
    step: toMove ? view.step : null,
    round: Math.floor(view.turns / view.players.length) + 1,
    opened,
    mayUseTable: opened && !(toMove && view.just_opened),
  };
}

/** Where a `take` gets its card: the bottom of the stock, or with nothing said the discards. */
export type From = TakeMove["from"];

export const cardFrom = (position: Position, from: From): Card | null =>
  from ? (position.bottom ?? null) : position.topDiscard;
