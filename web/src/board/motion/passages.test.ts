import { expect, test } from "vitest";
import type { View } from "../../protocol/wire";
import { passagesBetween, type Scene } from "./passages";

const cards = (text: string) => text.split(" ").filter(Boolean);

function scene(hand: string, meld: string, discards: string, view: object = {}): Scene {
  return {
    view: { seat: 0, deal: 1, stock: 9, recent: [], ...view } as unknown as View,
    hand: cards(hand).map((card) => (card === "?" ? null : card)),
    melds: [{ cards: cards(meld) }],
    discards: cards(discards),
  };
}

const theirs = (type: string, n = 1) => ({ recent: [{ n, seat: 1, move: { type } }] });
const START = scene("6C 9H 9H", "5C JK 7C", "2D 8C");
const to = (after: Scene, before = START) =>
  passagesBetween(before, after).map(({ card, from, to }) => `${card} ${from}>${to}`);

test("one of two twins is discarded, and comes back if that is refused", () => {
  const discarded = scene("6C 9H", "5C JK 7C", "2D 8C 9H");
  expect(to(discarded)).toEqual(["9H hand>discards"]);
  expect(to(START, discarded)).toEqual(["9H discards>hand"]);
});

test("a swap moves a card each way", () => {
  expect(to(scene("JK 9H 9H", "5C 6C 7C", "2D 8C"))).toEqual(["JK meld:0>hand", "6C hand>meld:0"]);
});

test("a drawn card travels face down until it is known", () => {
  const drawing = scene("6C 9H 9H ?", "5C JK 7C", "2D 8C", { stock: 8 });
  expect(to(drawing)).toEqual(["null stock>hand"]);
  expect(to(scene("6C 9H 9H KS", "5C JK 7C", "2D 8C", { stock: 8 }), drawing)).toEqual([
    "KS stock>hand",
  ]);
});

test("a card from a remade stock does not come from the discards", () => {
  expect(to(scene("6C 9H 9H 2D", "5C JK 7C", "8C", { stock: 0 }))).toEqual(["2D stock>hand"]);
});

test("another player draws face down, and never from this player's hand", () => {
  expect(to(scene("6C 9H 9H", "5C JK 7C", "2D 8C", theirs("draw")))).toEqual(["null stock>seat:1"]);
  expect(to(scene("6C 9H", "5C JK 7C", "2D 8C 9H", theirs("discard")))).toEqual([
    "9H seat:1>discards",
  ]);
});

test("another player takes the discard and swaps a joker out", () => {
  expect(to(scene("6C 9H 9H", "5C 6C 7C 8C", "2D", theirs("take")))).toEqual([
    "6C seat:1>meld:0",
    "8C discards>meld:0",
    "JK meld:0>seat:1",
  ]);
});

test("the bottom card comes from under the stock, and goes back there", () => {
  const [before, lifted] = [{ ...START, bottom: "4C" }, scene("6C 9H 9H 4C", "5C JK 7C", "2D 8C")];
  expect([to(lifted, before), to(before, lifted)]).toEqual([
    ["4C bottom>hand"],
    ["4C hand>bottom"],
  ]);
  const taken = scene("6C 9H 9H", "4C 5C JK 7C", "2D 8C", { stock: 8, ...theirs("take") });
  expect(to(taken, before)).toEqual(["4C bottom>meld:0"]);
});

test("nothing moves across several moves, or into another deal", () => {
  expect(to(scene("6C 9H 9H", "5C JK 7C", "2D 8C KS", theirs("discard", 2)))).toEqual([]);
  expect(to(scene("AS", "", "", { deal: 2 }))).toEqual([]);
});
