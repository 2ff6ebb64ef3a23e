import { expect, test } from "vitest";
import { cardWidthFor } from "./meld-size";

const PHONE = { width: 352, height: 240 };

test("a few melds get the largest cards", () => {
  expect(cardWidthFor([3, 4], PHONE, 20, 34)).toBe(34);
});

test("the longest run stays on one line, even of large cards", () => {
  expect(cardWidthFor([14], PHONE, 26, 44)).toBe(24);
});

test("cards never shrink past reading", () => {
  expect(cardWidthFor(Array(30).fill(3), { width: 352, height: 80 }, 20, 34)).toBe(20);
});
