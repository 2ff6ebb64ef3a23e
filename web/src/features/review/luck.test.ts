import { expect, test } from "vitest";
import type { ReviewReply } from "../../protocol/wire";
import { accountOf, roughly } from "./luck";

const deal = (penalties: number[] | null, lost: number[]) =>
  ({ penalties, review: { players: lost.map((lost) => ({ lost })) } }) as ReviewReply;

test("what the moves do not explain is luck, and the seats' luck adds up to nothing", () => {
  const deals = [deal([0, 30, 90], [20, 0, 10]), deal([40, 0, 20], [0, 6, 0])];
  expect(accountOf(deals, 0)).toEqual({ penalty: 40, lost: 20, lead: 30, skill: -12, luck: 42 });
  expect([0, 1, 2].reduce((all, seat) => all + accountOf(deals, seat).luck, 0)).toBe(0);
});

test("a deal that was broken off has mistakes, and no luck", () => {
  expect(accountOf([deal(null, [9, 0])], 0)).toMatchObject({ lost: 9, lead: 0, luck: 0 });
});

test("a large cost is given in fives", () => {
  expect([7.4, 19.2, 23, -48].map(roughly)).toEqual([7, 19, 25, -50]);
});
