import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Deal, MatchFile, RecentMove } from "../../protocol/wire";
import { penaltyOf } from "../../rules/cards";
import { replayed } from "./frames";
import { commitmentOf } from "./shuffle";

// The server's rules made it, and `test_replay.py` holds it to them. Its first deal has takes,
// lay-offs and a swap; its second runs through both remakes of the stock.
const TEXT = readFileSync(
  new URL("../../../../tests/browser/tours/recorded-match.json", import.meta.url),
  "utf8",
);
const recorded = (): MatchFile & { deals: [Deal, Deal] } => JSON.parse(TEXT);

test("the secret gives the server's commitment", () => {
  expect(commitmentOf(recorded().secret)).toBe(recorded().commitment);
});

test("the secret deals and draws the server's cards, to the same penalties", () => {
  const match = recorded();
  const { frames, fault } = replayed(match);
  expect(fault).toBeNull();
  const starts = frames.filter(({ played }) => !played);
  expect(starts.map(({ hands }) => hands)).toEqual(match.deals.map(({ hands }) => hands));
  const ends = frames.filter(({ turn }) => turn === null);
  expect(ends.map(({ remakes }) => remakes)).toEqual([0, 2]);
  expect(
    ends.map(({ hands, opened }) =>
      hands.map((hand, at) => penaltyOf(hand) * (opened[at] ? 1 : 2)),
    ),
  ).toEqual(match.deals.map(({ penalties }) => penalties));
});

test("all 108 cards are somewhere after every move", () => {
  const counts = replayed(recorded()).frames.map(
    ({ hands, stock, discards, melds }) =>
      [...hands.flat(), ...stock, ...discards, ...melds.flatMap(({ cards }) => cards)].length,
  );
  expect(new Set(counts)).toEqual(new Set([108]));
});

test("another secret fails at the first deal", () => {
  const match = { ...recorded(), secret: "00".repeat(32) };
  expect(replayed(match)).toEqual({ frames: [], fault: { kind: "hands", deal: 1 } });
});

test("a card changed in a later hand is found, and the deals before it still play", () => {
  const match = recorded();
  match.deals[1].hands[2]?.splice(0, 1, "XX");
  const { frames, fault } = replayed(match);
  expect(fault).toEqual({ kind: "hands", deal: 2 });
  expect(frames).toHaveLength(match.deals[0].moves.length + 1);
});

test("a deal cannot be skipped", () => {
  const match = recorded();
  match.deals.shift();
  expect(replayed(match).fault).toEqual({ kind: "hands", deal: 1 });
});

test.each<[string, number, Partial<RecentMove>]>([
  ["a card that was not held", 1, { move: { type: "discard", card: "KS" } }],
  ["a take of another card", 2, { card: "4H" }],
  ["a move out of turn", 4, { seat: 0 }],
])("%s is named by its number", (_, n, changes) => {
  const match = recorded();
  Object.assign(match.deals[0].moves[n - 1] ?? {}, changes);
  expect(replayed(match).fault).toEqual({ kind: "move", deal: 1, n });
});

test("a move after the stock has run out for good is a fault", () => {
  const match = recorded();
  const last = match.deals[1].moves.at(-1) as RecentMove;
  match.deals[1].moves.push({ ...last, n: 999, seat: (last.seat + 1) % 3, move: { type: "draw" } });
  expect(replayed(match).fault).toEqual({ kind: "move", deal: 2, n: 999 });
});
