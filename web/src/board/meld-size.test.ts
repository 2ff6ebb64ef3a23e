import { expect, test } from "vitest";
import { fits, largeSize, normalSize } from "./meld-size";

const PHONE = { width: 352, height: 240, roomy: false };
const DESKTOP = { width: 720, height: 360, roomy: true };
const sets = (count: number) => Array(count).fill(3);

test("a few melds get the largest cards", () => {
  expect(normalSize([3, 4], PHONE).width).toBe(40);
});

test("the longest run stays on one line, even of large cards", () => {
  expect(largeSize([14], PHONE, 0).width).toBe(24);
});

test("cards never shrink past reading, and scroll instead", () => {
  const low = { ...PHONE, height: 80 };
  const size = normalSize(sets(30), low);
  expect([size.width, fits(sets(30), low, size)]).toEqual([20, false]);
});

test("a wide cloth has whole cards until it is crowded", () => {
  expect([10, 30].map((count) => normalSize(sets(count), DESKTOP).whole)).toEqual([true, false]);
});

test.each([PHONE, DESKTOP])(
  "large cards are no smaller for the room that their hand takes",
  (area) => {
    for (let count = 1; count <= 30; count++) {
      const large = largeSize(sets(count), { ...area, height: area.height - 120 }, 120);
      expect(large.width).toBeGreaterThanOrEqual(normalSize(sets(count), area).width);
    }
  },
);
