/** This copy of the rules against the Python, which makes up seeded cases and answers them. */

import { expect, test } from "vitest";
import type { HouseRules, Move, View } from "../protocol/wire";
import { afterMove } from "./after-move";
import { extensionsOf, flawOf, meldsFrom } from "./arrangements";
import { type Card, cardAt, JOKER, penaltyOf, SUITS } from "./cards";
import { rulesOf } from "./house-rules";
import { isCleanRun, meldValue, type Shape, shapeOf, standsFor, swapped } from "./melds";
import { judge } from "./moves";
import { positionOf } from "./position";
import { printedBy } from "./python.test-support";
import { type Flaw, isRefusal, type Refusal } from "./refusal";

/** What tests/rules/generated_cases.py prints. Its views hold only the fields that rules use. */
interface Cases {
  classic: HouseRules;
  codes: string[];
  flaws: Flaw[];
  turns: { before: View[]; cost: number; tries: Try[] }[];
  rows: { cards: Card[]; shape: Shape; meld?: MeldFacts }[];
  heaps: { cards: Card[]; runs: Card[][]; is_set: boolean; flaws: Flaw[] }[];
  extensions: { meld: Card[]; cards: Card[]; longer: Card[][] }[];
}

interface Try {
  seat: number;
  move: Move;
  rules: HouseRules;
  refusal?: Refusal;
  /** As the mover sees it, and as the next seat does. */
  after?: [View, View];
}

interface MeldFacts {
  clean: boolean;
  values: number[];
  swaps: Record<Card, Card[]>;
  full_set_swaps: Card[];
}

const cases: Cases = printedBy("tests.rules.generated_cases");

const SLOW_MACHINE = { timeout: 60_000 };
const HEIGHTS = Array.from({ length: 13 }, (_, at) => at + 1);
const CARDS = [...SUITS.flatMap((suit) => HEIGHTS.map((height) => cardAt(height, suit))), JOKER];
const sorted = (melds: readonly (readonly Card[])[]) => melds.map(String).sort();
const tries = cases.turns.flatMap(({ before, tries }) =>
  tries.map((one) => ({
    ...one,
    viewOf: (seat: number) => ({ ...(before[seat] as View), rules: one.rules }),
  })),
);

test("the cases hold every refusal, flaw, move and play", () => {
  const legal = tries.filter((one) => one.after).map((one) => one.move);
  const plays = legal.flatMap((move) => ("plays" in move ? move.plays : []));
  const flaws = cases.rows.flatMap(({ shape }) => (shape.kind === "flawed" ? [shape.flaw] : []));
  expect(new Set(tries.flatMap((one) => one.refusal?.code ?? []))).toEqual(new Set(cases.codes));
  expect(new Set(flaws)).toEqual(new Set(cases.flaws));
  expect(new Set([...legal, ...plays].map((each) => each.type))).toEqual(
    new Set(["draw", "take", "lay", "discard", "meld", "lay_off", "swap"]),
  );
  expect(legal.filter((move) => "from" in move).length).toBeGreaterThan(15);
});

test("the default rules are the server's", () => {
  expect(rulesOf({})).toEqual(cases.classic);
});

test("a move is refused for the server's reason, or leaves the same cards", SLOW_MACHINE, () => {
  for (const { viewOf, seat, move, refusal, after } of tries) {
    const outcome = judge(positionOf(viewOf(seat)), move);
    const found = isRefusal(outcome) ? outcome : { hand: outcome.hand, melds: outcome.melds };
    const wanted = refusal ?? { hand: after?.[0].hand, melds: after?.[0].melds };
    expect(found, JSON.stringify({ move, view: viewOf(seat) })).toEqual(wanted);
  }
});

test("the mover and another seat foresee the view after a legal move", SLOW_MACHINE, () => {
  for (const { viewOf, seat, move, after } of tries) {
    for (const wanted of after ?? []) {
      const view = viewOf(wanted.seat);
      expect(afterMove(view, seat, move), JSON.stringify({ move, view })).toMatchObject(wanted);
    }
  }
});

test("a hand costs the same", SLOW_MACHINE, () => {
  for (const { before, cost } of cases.turns) {
    const { hand } = before.find((view) => view.seat === view.turn) as View;
    expect(penaltyOf(hand), String(hand)).toBe(cost);
  }
});

test("a row of cards has the same shape, value and swaps", SLOW_MACHINE, () => {
  const fullSet = rulesOf({ swap_needs_full_set: true });
  for (const { cards, shape, meld } of cases.rows) {
    expect(shapeOf(cards), String(cards)).toEqual(shape);
    if (!meld) continue;
    const swaps = CARDS.map((card) => [card, swapped(cards, card, rulesOf({}))]);
    const found = {
      clean: isCleanRun(cards),
      values: ([1, 10] as const).map((low) => meldValue(cards, rulesOf({ low_ace_points: low }))),
      swaps: Object.fromEntries(swaps.filter(([, after]) => after)),
      full_set_swaps: CARDS.filter((card) => swapped(cards, card, fullSet)),
    };
    expect(found, String(cards)).toEqual(meld);
    for (const [at, held] of cards.entries()) {
      const freeing = CARDS.filter((card) => held === JOKER && meld.swaps[card]?.[at] === card);
      expect(standsFor(cards, at), String(cards)).toEqual(freeing);
    }
  }
});

test("loose cards make the melds that some order of them makes", SLOW_MACHINE, () => {
  for (const { cards, runs, is_set, flaws } of cases.heaps) {
    const melds = meldsFrom(cards);
    if (is_set) {
      const found = melds.map((meld) => [shapeOf(meld).kind, [...meld].sort()]);
      expect(found).toEqual([["set", [...cards].sort()]]);
    } else {
      expect(sorted(melds), String(cards)).toEqual(sorted(runs));
    }
    // The server never sees loose cards. The flaw named must be one that it finds in some order.
    if (melds.length === 0) expect(flaws, String(cards)).toContain(flawOf(cards));
  }
});

test("loose cards extend a meld in every way that the server accepts", SLOW_MACHINE, () => {
  for (const { meld, cards, longer } of cases.extensions) {
    const found = extensionsOf(meld, cards).map(({ low, high }) => [...low, ...meld, ...high]);
    expect(sorted(found), `${cards} onto ${meld}`).toEqual(sorted(longer));
  }
});
