import { describe, expect, test } from "vitest";
import { meldsFrom } from "../rules/arrangements";
import { CLASSIC } from "../rules/house-rules";
import { isMeld, shapeOf } from "../rules/melds";
import { judge } from "../rules/moves";
import type { Position } from "../rules/position";
import { type Draft, EMPTY_DRAFT, LIFTED_DRAFT, moveOf, preview, staged, undone } from "./draft";
import { placementsOf, type Target, whyNoPlacement } from "./placements";

const cards = (text: string) => text.split(" ");

function table(hand: string, melds: string[] = [], changes: Partial<Position> = {}): Position {
  return {
    rules: CLASSIC,
    seat: 0,
    hand: cards(`${hand} 2C`),
    melds: melds.map((meld) => ({ owner: 1, cards: cards(meld) })),
    topDiscard: "9D",
    step: "play",
    round: 3,
    opened: true,
    mayUseTable: true,
    ...changes,
  };
}

const offers = (position: Position, selected: string, target: Target) =>
  placementsOf(position, EMPTY_DRAFT, cards(selected), target).map(
    ({ kind, result }) => `${kind} ${result.join(" ")}`,
  );

function place(position: Position, draft: Draft, selected: string, target: Target): Draft {
  const [first] = placementsOf(position, draft, cards(selected), target);
  if (!first) throw new Error(`${selected} has no place`);
  return staged(draft, first.plays);
}

describe("a new meld", () => {
  test.each([
    ["7H 5H 6H", ["5H 6H 7H"]],
    ["3S AS 2S", ["AS 2S 3S"]],
    ["JK 7H 5H", ["5H JK 7H"]],
    ["JK 6H 5H", ["JK 5H 6H", "5H 6H JK"]],
    ["JK AH KH", ["JK KH AH"]],
    ["JK 8C 8S", ["8S 8C JK"]],
    ["8H 4H JK 6H JK", ["4H JK 6H JK 8H"]],
  ])("%s orders itself", (selected, melds) => {
    expect(offers(table(selected), selected, "new")).toEqual(melds.map((meld) => `meld ${meld}`));
  });

  test("is offered in every order that makes a run", () => {
    const orders = (rest: string[]): string[][] =>
      rest.length === 0
        ? [[]]
        : rest.flatMap((card, at) => orders(rest.toSpliced(at, 1)).map((tail) => [card, ...tail]));
    const pool = cards("AH 2H 3H 4H 5H JH QH KH JK JK");
    for (let mask = 0; mask < 2 ** pool.length; mask++) {
      const chosen = pool.filter((_, at) => mask & (1 << at));
      if (chosen.length > 5) continue;
      const runs = new Set(orders(chosen).filter(isMeld).map(String));
      expect(meldsFrom(chosen).map(String).sort()).toEqual([...runs].sort());
    }
  });

  test.each([
    ["5H 6H", "too_short"],
    ["5H JK JK", "too_many_jokers"],
    ["4H 5H 8H JK JK", "adjacent_jokers"],
    ["5H 5S 5D 5C JK", "set_too_long"],
    ["5H 5H 5S", "repeated_suit"],
    ["5H 6S 7H", "mixed_suits"],
    ["5H 6H 9H", "not_in_sequence"],
    ["2H KH AH", "beyond_ace"],
  ])("%s is refused as %s", (selected, reason) => {
    const refusal = whyNoPlacement(table(selected), EMPTY_DRAFT, cards(selected), "new");
    expect(refusal).toEqual({ code: "invalid_meld", reason });
  });
});

describe("on a meld", () => {
  test("a joker may go to either end", () => {
    expect(offers(table("JK", ["5H 6H 7H"]), "JK", 0)).toEqual([
      "lay_off JK 5H 6H 7H",
      "lay_off 5H 6H 7H JK",
    ]);
  });

  test("a card that completes a set may also free its joker", () => {
    expect(offers(table("8D", ["8S 8H JK"]), "8D", 0)).toEqual([
      "lay_off 8S 8H JK 8D",
      "swap 8S 8H 8D",
    ]);
  });

  test("a short set keeps its joker where the house says so", () => {
    const rules = { ...CLASSIC, swap_needs_full_set: true };
    expect(offers(table("8D", ["8S 8H JK"], { rules }), "8D", 0)).toEqual(["lay_off 8S 8H JK 8D"]);
  });

  test("cards for both ends are laid in an order that keeps the meld valid", () => {
    const position = table("JK 8H", ["5H JK 7H"]);
    const draft = place(position, EMPTY_DRAFT, "JK 8H", 0);
    expect(judge(position, moveOf(draft))).toMatchObject({
      melds: [{ cards: cards("JK 5H JK 7H 8H") }],
    });
  });

  test("nothing goes on the table's melds before the turn after opening", () => {
    const position = table("8H", ["5H 6H 7H"], { mayUseTable: false });
    expect(offers(position, "8H", 0)).toEqual([]);
    expect(whyNoPlacement(position, EMPTY_DRAFT, ["8H"], 0)).toEqual({ code: "not_open_yet" });
  });

  test("a staged opening meld can still grow", () => {
    const position = table("9H TH JH QH KH", ["2S 3S 4S"], { opened: false, mayUseTable: false });
    const draft = place(position, place(position, EMPTY_DRAFT, "TH JH QH", "new"), "KH 9H", 1);
    expect(moveOf(draft)).toEqual({
      type: "lay",
      plays: [{ type: "meld", cards: cards("9H TH JH QH KH") }],
    });
    expect(preview(position, undone(draft)).hand).toEqual(cards("9H KH 2C"));
  });
});

test("a take, a swap and a lay-off on a staged meld make one legal move", () => {
  const position = table("4S 5S 6S", ["8D JK TD"], { step: "draw" });
  let draft = place(position, LIFTED_DRAFT, "9D", 0);
  expect(judge(position, moveOf(draft))).toEqual({ code: "joker_not_relaid" });
  draft = place(position, place(position, draft, "4S 5S 6S", "new"), "JK", 1);
  expect(judge(position, moveOf(draft))).toMatchObject({ hand: ["2C"] });
  expect(shapeOf(preview(position, draft).melds[1]?.cards ?? [])).toMatchObject({ lowest: 3 });
  expect(undone(undone(undone(draft)))).toEqual(LIFTED_DRAFT);
  expect(undone(LIFTED_DRAFT)).toEqual(EMPTY_DRAFT);
});
