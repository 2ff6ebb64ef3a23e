import { expect, test } from "vitest";
import { ticksFor } from "./scale";

test.each([
  { ratings: [1500, 1500], ticks: [1500, 1510] },
  { ratings: [1500, 1485], ticks: [1480, 1490, 1500] },
  { ratings: [1500, 1462, 1633], ticks: [1450, 1500, 1550, 1600, 1650] },
  { ratings: [1500, 2310], ticks: [1500, 2000, 2500] },
])("a chart of $ratings has lines at $ticks", ({ ratings, ticks }) => {
  expect(ticksFor(ratings)).toEqual(ticks);
});
