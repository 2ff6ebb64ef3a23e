import { expect, test } from "vitest";
import { type Arrangement, arranged, leavingLast, moved, regrouped } from "./arrangement";
import { bestMelds, byMelds } from "./auto-arrange";
import { laidOut } from "./hand";

const hand = (text: string) => laidOut(text.split(" "), "suit");
const drawn = (arrangement: Arrangement) =>
  arrangement.map(({ card, group }) => card + "*".repeat(group ?? 0)).join(" ");

test("a card goes beside another, and a new one goes last", () => {
  const own = moved(hand("2S 5S 9S"), ["9S1"], "before", "2S1");
  expect(drawn(arranged(hand("2S 3S 5S 9S"), own))).toBe("9S 2S 5S 3S");
});

test("grouped cards order themselves as a meld, and part again", () => {
  const keys = ["5H1", "7H1", "JK1"];
  const own = regrouped(hand("2S 5H 7H 9D JK"), keys);
  expect(drawn(own)).toBe("2S 5H* JK* 7H* 9D");
  expect(drawn(regrouped(own, keys))).toBe("2S 5H JK 7H 9D");
});

test("a card joins the group that it is put beside, and leaves the one it was in", () => {
  const own = regrouped(hand("2S 5H 6H 9D"), ["5H1", "6H1"]);
  expect(drawn(moved(own, ["9D1"], "after", "6H1"))).toBe("2S 5H* 6H* 9D*");
  expect(drawn(moved(own, ["5H1"], "before", "2S1"))).toBe("5H 2S 6H* 9D");
});

test("a whole group never lands inside another", () => {
  const own = regrouped(regrouped(hand("2S 3S 5H 6H"), ["2S1", "3S1"]), ["5H1", "6H1"]);
  expect(drawn(moved(own, ["2S1", "3S1"], "after", "5H1"))).toBe("5H** 6H** 2S* 3S*");
});

test.each([
  ["5H1", "9D 5H"],
  ["5H2", "5H 9D"],
])("of two twins, the chosen %s leaves", (key, rest) => {
  const held = hand("5H 5H 9D");
  const own = leavingLast(moved(held, ["9D1"], "after", "5H1"), held, [key]);
  expect(drawn(arranged(hand("5H 9D"), own))).toBe(rest);
});

test("arranging by melds groups them, and keeps a long run whole", () => {
  const cards = "KS 4H 5H 6H 7H 8H 9H KD JK 2C".split(" ");
  expect(drawn(byMelds(cards))).toBe("4H* 5H* 6H* 7H* 8H* 9H* KS** KD** JK** 2C");
});

test("arranging by melds copes with four jokers and twins", () => {
  const cards = "JK JK JK JK 2H 3H 4H 5H 6H 7H 8H 9H TH JH 5H 6H".split(" ");
  expect(bestMelds(cards).flat().length).toBeGreaterThanOrEqual(14);
  expect(new Set(byMelds(cards).map(({ key }) => key)).size).toBe(16);
});
