/**
 * A finished match played again from its secret. The file does not say what was drawn, so the
 * replay and the check of the shuffle are one walk: it stops at the first thing that does not fit.
 */

import { LIMITS } from "../../protocol/limits";
import type { Deal, MatchFile, Meld, RecentMove, View } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import { rulesOf } from "../../rules/house-rules";
import { judge } from "../../rules/moves";
import { cardFrom, positionOf } from "../../rules/position";
import { isRefusal } from "../../rules/refusal";
import { dealt, remadeStock } from "./shuffle";

/** The whole table, as dealt or after one move. */
export interface Frame extends Pick<View, "deal" | "discards" | "turns" | "step" | "just_opened"> {
  /** Null as dealt. */
  readonly played: RecentMove | null;
  readonly drawn: Card | null;
  readonly hands: Card[][];
  readonly stock: Card[];
  readonly bottom: Card | null;
  /** The seat that cut a joker in this deal. */
  readonly cutter: number | null;
  readonly melds: Meld[];
  readonly opened: boolean[];
  /** Null once the deal is over. */
  readonly turn: number | null;
  readonly remakes: number;
  /** Whether the move went out in the turn of its seat's opening. */
  readonly fromHand: boolean;
}

export type Fault = { kind: "hands"; deal: number } | { kind: "move"; deal: number; n: number };

export interface Replayed {
  readonly frames: readonly Frame[];
  readonly fault: Fault | null;
}

export function replayed(match: MatchFile): Replayed {
  const frames: Frame[] = [];
  for (const [at, { hands, moves }] of match.deals.entries()) {
    // By its place, not by its own number: a server must not get to skip a deal that it dislikes.
    const deal = at + 1;
    let frame: Frame | null = start(match, deal);
    if (!sameHands(frame.hands, hands)) return { frames, fault: { kind: "hands", deal } };
    frames.push(frame);
    for (const played of moves) {
      frame = after(match, frame, played);
      if (!frame) return { frames, fault: { kind: "move", deal, n: played.n } };
      frames.push(frame);
    }
  }
  return { frames, fault: null };
}

function sameHands(ours: Card[][], theirs: Deal["hands"]): boolean {
  const written = (hands: Card[][]) => hands.map((hand) => [...hand].sort()).join("|");
  return written(ours) === written(theirs);
}

function start({ secret, players, rules }: MatchFile, deal: number): Frame {
  const { hands, stock, starter, cutter } = dealt(secret, deal, players.length, rulesOf(rules));
  const bare = { played: null, drawn: null, discards: [], melds: [], turns: 0, remakes: 0 };
  const opened = players.map(() => false);
  return {
    ...bare,
    deal,
    hands,
    stock,
    bottom: (rules.bottom_card && stock.at(-1)) || null,
    cutter,
    fromHand: false,
    opened,
    turn: starter,
    step: "discard",
    just_opened: false,
  };
}

/** Null if the move could not have been made. */
function after(match: MatchFile, before: Frame, played: RecentMove): Frame | null {
  const { seat, move } = played;
  const players = before.opened.map((opened) => ({ opened }));
  const sight = { ...before, rules: match.rules, seat, hand: before.hands[seat] ?? [], players };
  const position = positionOf(sight);
  const outcome = judge(position, move);
  if (isRefusal(outcome)) return null;
  const holding = (hand: readonly Card[]) =>
    before.hands.map((other, at) => (at === seat ? [...hand] : other));
  const wentOut = outcome.hand.length === 0;
  const fromHand = wentOut && !position.mayUseTable;
  const next = { ...before, played, drawn: null, hands: holding(outcome.hand), fromHand };

  if (move.type === "draw") {
    const table = before.stock.length > 0 ? next : { ...next, ...remade(match, before) };
    const [drawn, ...stock] = table.stock;
    if (!drawn) return null;
    const bottom = stock.length > 0 ? before.bottom : null;
    return {
      ...table,
      drawn,
      stock,
      bottom,
      hands: holding([...outcome.hand, drawn]),
      step: "play",
    };
  }
  if (move.type === "discard") {
    const exhausted = before.stock.length === 0 && before.remakes >= LIMITS.most_remakes;
    return {
      ...next,
      discards: [...before.discards, move.card],
      turns: before.turns + 1,
      turn: wentOut || exhausted ? null : (seat + 1) % players.length,
      step: "draw",
      just_opened: false,
    };
  }
  if (move.type === "take" && played.card !== cardFrom(position, move.from)) return null;
  return {
    ...next,
    melds: [...outcome.melds],
    ...(move.type === "take" &&
      (move.from
        ? { stock: before.stock.slice(0, -1), bottom: null }
        : { discards: before.discards.slice(0, -1) })),
    opened: before.opened.map((opened, at) => opened || at === seat),
    turn: wentOut ? null : seat,
    step: "play",
    just_opened: before.just_opened || !before.opened[seat],
  };
}

function remade({ secret }: MatchFile, { deal, discards, remakes }: Frame) {
  const stock = remadeStock(secret, deal, remakes + 1, discards.slice(0, -1));
  return { stock, discards: discards.slice(-1), remakes: remakes + 1 };
}
