/** A seat at a table with no page: what a test needs to read advice and to act on it. */

import { expect } from "vitest";
import { t } from "../i18n/language";
import type { Move, View } from "../protocol/wire";
import { afterMove } from "../rules/after-move";
import type { Card } from "../rules/cards";
import { CLASSIC } from "../rules/house-rules";
import { buttonsOf } from "./buttons";
import { Turn } from "./turn";

let tables = 0;

/** Seat 0 holds `hand`, is open and has drawn. Cards are written as "5H 6H JK". */
export function viewWith(hand: string, melds: string[] = [], changes: Partial<View> = {}): View {
  const player = { name: "Petr", kind: "human", cards: 9, opened: true, timeouts: 0 };
  return {
    table: `table-${tables++}`,
    version: 1,
    rules: CLASSIC,
    seat: 0,
    hand: hand.split(" "),
    players: [player, player],
    melds: melds.map((meld) => ({ owner: 1, cards: meld.split(" ") })),
    discards: ["4D"],
    stock: 50,
    deal: 1,
    turns: 6,
    turn: 0,
    step: "play",
    just_opened: false,
    lifted: false,
    recent: [],
    ...changes,
  } as View;
}

/** Its referee allows every move, and deals the 9 of clubs. */
export function sit(view: View): { turn: Turn; moves: Move[] } {
  const moves: Move[] = [];
  const turn: Turn = new Turn(
    {
      liftDiscard: async (before) => before,
      async move(before, move) {
        const after = afterMove(before, before.seat, move);
        if (move.type === "draw") after.hand = [...after.hand, "9C"];
        moves.push(move);
        turn.follow(after);
        return after;
      },
    },
    view,
  );
  return { turn, moves };
}

export async function settled(turn: Turn): Promise<void> {
  while (turn.busy.value) await Promise.resolve();
}

export function tap(turn: Turn, ...cards: Card[]): void {
  for (const card of cards) {
    const held = turn.hand.cards.value.find((one) => one.card === card);
    expect(held, `${card} is in the hand`).toBeDefined();
    turn.toggle(held?.key ?? "");
  }
}

export function liveButton(turn: Turn, name: string) {
  return buttonsOf(turn).find(({ label, possible }) => possible && t(label) === name);
}

export function press(turn: Turn, name: string): void {
  const button = liveButton(turn, name);
  expect(button, `${name} is live`).toBeDefined();
  button?.act();
}

/** The buttons that a Czech or English text names. Only their names have a capital in mid-sentence. */
export function buttonsIn(text: string): string[] {
  const names =
    /(?<=[\p{Ll},] )(Zpět|Vrátit|Vyložit|Potvrdit|Odhodit|Undo|Put back|Meld|Confirm|Discard)/gu;
  return text.match(names) ?? [];
}

const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

export function cardsIn(text: string): Card[] {
  return [...text.matchAll(/(10|[2-9JQKA])([♠♥♦♣])|žolík|joker/g)].map(([, rank, suit]) =>
    rank && suit ? rank.replace("10", "T") + SUITS[suit] : "JK",
  );
}

/** Gives whole numbers below its argument, the same ones for the same seed. */
export function seeded(seed: number): (below: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Any one thing that a finger can do at the table, and the answer to a question that it raises. */
export function fumble(turn: Turn, random: (below: number) => number): void {
  const any = <T>(items: readonly T[]) => items[random(items.length)];
  const { hand } = turn;
  const key = () => any(hand.cards.value)?.key ?? "";
  const lit = turn.fits.value.findIndex((ways) => ways.length > 0);
  const neighbours = () => {
    const from = random(hand.cards.value.length);
    hand.select(null);
    for (const held of hand.cards.value.slice(from, from + 3)) turn.toggle(held.key);
  };
  any([
    () => turn.toggle(key()),
    () => turn.toggle(key()),
    () => hand.select(null),
    () => [neighbours(), turn.tapCloth()],
    () => [hand.select(null), turn.toggle(key()), turn.tapDiscards()],
    () => turn.draw(),
    () => turn.tapDiscards(),
    () => turn.tapCloth(),
    () => turn.place(lit >= 0 ? lit : random(turn.laying.value.melds.length)),
    () => hand.sortBy(any(["suit", "rank", "melds"] as const) ?? "suit"),
    () => hand.shift([key()], "after"),
    () => any(buttonsOf(turn).filter(({ possible }) => possible))?.act(),
    () => any(buttonsOf(turn).filter(({ possible }) => possible))?.act(),
  ])?.();
  const choice = any(turn.choices.value ?? []);
  if (choice) turn.choose(choice);
  if (turn.doubt.value && random(2)) turn.discard("sure");
  turn.doubt.value = null;
}
