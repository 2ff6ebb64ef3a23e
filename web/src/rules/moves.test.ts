import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { HouseRules, Move } from "../protocol/wire";
import { penaltyOf, without } from "./cards";
import { judge } from "./moves";
import { positionOf, type Sight } from "./position";
import { isRefusal } from "./refusal";

type Deal = Omit<Sight, "rules" | "seat" | "hand" | "players"> & {
  hands: string[][];
  opened: boolean[];
  stock: string[];
  remakes: number;
};

interface Case {
  name: string;
  position: Deal;
  seat: number;
  rules?: HouseRules;
  move: Move | { type: "timeout" };
  expect: { ok: true; position: Deal; penalties: number[] | null } | { ok: false; error: string };
}

const casesIn = (file: string): Case[] =>
  readFileSync(new URL(`../../../tests/rules/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const cases = [...casesIn("rule-cases.jsonl"), ...casesIn("home-rule-cases.jsonl")];

// Only the server plays a time-out.
const playerMoves = cases.filter(
  (one): one is Case & { move: Move } => one.move.type !== "timeout",
);

test.each(playerMoves)("$name", ({ position, seat, rules, move, expect: expected }) => {
  const hand = position.hands[seat] ?? [];
  const players = position.opened.map((opened) => ({ opened }));
  const bottom = rules?.bottom_card && position.remakes === 0 ? position.stock.at(-1) : null;
  const sight = { ...position, rules: rules ?? {}, seat, hand, players, bottom };
  const outcome = judge(positionOf(sight), move);

  if (!expected.ok) {
    expect(outcome).toMatchObject({ code: expected.error });
    return;
  }
  if (isRefusal(outcome)) expect.fail(`refused: ${outcome.code}`);
  expect(outcome.melds).toEqual(expected.position.melds);
  const unforeseen = without(expected.position.hands[seat] ?? [], outcome.hand);
  expect(unforeseen).toHaveLength(move.type === "draw" ? 1 : 0);
});

test("a hand costs what the server charges for it, before doubling", () => {
  expect.hasAssertions();
  for (const { rules, expect: expected } of cases) {
    if (!expected.ok || !expected.penalties || rules?.from_hand_doubles) continue;
    const { hands, opened } = expected.position;
    const costs = hands.map((hand, seat) => penaltyOf(hand) * (opened[seat] ? 1 : 2));
    expect(costs).toEqual(expected.penalties);
  }
});
