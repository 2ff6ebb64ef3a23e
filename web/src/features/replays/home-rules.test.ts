/** The browser's deal and replay under home rules, against matches that the Python played. */

import { expect, test } from "vitest";
import type { MatchFile } from "../../protocol/wire";
import { penaltyOf } from "../../rules/cards";
import { printedBy } from "../../rules/python.test-support";
import { type Frame, replayed } from "./frames";

interface Recorded {
  match: MatchFile;
  /** Before each move. */
  seen: Pick<Frame, "bottom" | "cutter">[];
  scores: number[][];
}

const all = printedBy<Recorded[]>("tests.rules.home_matches").map((one) => ({
  ...one,
  ...replayed(one.match),
}));
const takesBottom = ({ played }: Frame) => played !== null && "from" in played.move;
const cuts = ({ cutter }: Frame) => cutter !== null;

test.each(all)("match %# is dealt, shown and scored as on the server", (recorded) => {
  const { match, seen, scores, frames, fault } = recorded;
  expect(fault).toBeNull();
  const starts = frames.filter(({ played }) => !played);
  expect(starts.map(({ hands }) => hands)).toEqual(match.deals.map(({ hands }) => hands));
  expect(frames.filter(({ turn }) => turn !== null)).toMatchObject(seen);
  const penalties = frames
    .filter(({ turn }) => turn === null)
    .map(({ hands, opened, fromHand }) =>
      hands.map((hand, at) => penaltyOf(hand) * (opened[at] ? 1 : 2) * (fromHand ? 2 : 1)),
    );
  expect(penalties).toEqual(scores);
  for (const { hands, stock, discards, melds } of frames) {
    expect([hands, stock, discards, melds.map(({ cards }) => cards)].flat(3)).toHaveLength(108);
  }
});

test.each([
  ["bottom_card", takesBottom, "move"],
  ["cut_for_joker", cuts, "hands"],
] as const)("a match that used %s fails the check without it", (rule, uses, kind) => {
  const using = all.filter(({ frames }) => frames.some(uses));
  expect(using.length).toBeGreaterThan(1);
  for (const { match } of using) {
    const without = { ...match, rules: { ...match.rules, [rule]: false } };
    expect(replayed(without).fault?.kind).toBe(kind);
  }
});
