/** The signs and the lettering of the deck. They are drawn, since fonts disagree about them. */

import type { Suit } from "../../rules/cards";

export const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;

const STEM = "M11 13h2c0 5 1 7.5 3.2 10H7.8C10 20.5 11 18 11 13Z";

/** Filled, in a square of 24. */
export const SIGNS: Record<Suit | "joker", string> = {
  S: `M12 1c3 5 10 8.5 10 13.3 0 5-7 6.4-10 1.7-3 4.7-10 3.3-10-1.7C2 9.5 9 6 12 1Z${STEM}`,
  H: "M12 22.5C9 17 1.5 13.5 1.5 7.8 1.5 1.5 9.8.2 12 6.3 14.2.2 22.5 1.5 22.5 7.8c0 5.7-7.5 9.2-10.5 14.7Z",
  D: "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12 8 7 12 .5Z",
  C: ring(12, 6, 5) + ring(6, 14, 5) + ring(18, 14, 5) + ring(12, 12, 3) + STEM,
  joker: `M6.5 18.5C6.5 13 5.5 10 2.4 12.6 2 6 8 5 10.5 11 9.5 5 12.5 .8 17.5 2.8 14 4 13.6 7.5 14.4 11 17 6 22.3 7.5 21.6 13.6 19 10.8 17.5 13.5 17.5 18.5Q12 16.5 6.5 18.5ZM6 19.8q6-2.2 12 0v2.7q-6-2.2-12 0Z${ring(2.3, 14.6, 1.9)}${ring(19, 3.4, 1.8)}${ring(21.7, 15.6, 1.9)}`,
};

/** Stroked, 20 wide and 28 high; the ten overhangs by 3 on each side. */
export const LETTERS: Record<string, string> = {
  A: "M1 28 10 0l9 28M4.5 20h11",
  2: "M2 6.5C3-2 18-2 18 7.5c0 7-11 11-16 20.5h16.5",
  3: "M2.5 4C7-2.5 17.5-1 17.5 6.5c0 4.5-4 6.7-9 6.7 6 0 10 2.3 10 7.3C18.5 29.5 6 30.5 1.5 24",
  4: "M14.5 28V0L.5 20h19",
  5: "M17 0H4.5L3 13c6-4 15.5-2 15.5 6.5S7 31 2 24.5",
  6: "M16.5 2C8-4 1.5 4 1.5 16c0 8 3 12 8.5 12s8.5-3.5 8.5-9-4-8.5-8-8.5S2.5 13 1.7 18",
  7: "M1.5 0h17C13 8 9 17 8 28",
  8: "M10 13C0 11 0 0 10 0s10 11 0 13C-1.5 15-1.5 28 10 28s11.5-13 0-15Z",
  9: "M3.5 26c8.5 6 15-2 15-14 0-8-3-12-8.5-12S1.5 3.5 1.5 9s4 8.5 8 8.5 8-2.5 8.8-7.5",
  T: "M-3 3.5 1 0v28M16 0c-9.5 0-9.5 28 0 28s9.5-28 0-28Z",
  J: "M15.5 0v20c0 10-12.5 10.5-13.5 2",
  Q: "M10 0C-2.5 0-2.5 27 10 27S22.5 0 10 0ZM11 20l9 9.5",
  K: "M3 0v28M18 0 3 17M9 11l10 17",
};

type Spot = readonly [x: number, y: number];
const pairs = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [37, y],
    [63, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [50, y]);

/** Where a number card's pips lie, on a card of 100 by 140. */
export const SPOTS: Record<string, Spot[]> = {
  2: middle(36, 104),
  3: middle(34, 70, 106),
  4: pairs(38, 102),
  5: [...pairs(38, 102), ...middle(70)],
  6: pairs(36, 70, 104),
  7: [...pairs(32, 70, 108), ...middle(51)],
  8: [...pairs(32, 70, 108), ...middle(51, 89)],
  9: [...pairs(30, 56, 84, 110), ...middle(70)],
  T: [...pairs(28, 58, 82, 112), ...middle(43, 97)],
};
