import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Move, View } from "../protocol/wire";
import { afterMove } from "../rules/after-move";
import { framesBetween, Playback } from "./playback";

const PLAYER = { cards: 15, opened: false };
const START = {
  ...{ status: "playing", rules: { step_seconds: null }, deadline: null, deal: 1, turns: 1 },
  ...{ seat: 0, turn: 0, step: "play", players: [PLAYER, PLAYER], stock: 77, discards: ["2C"] },
  hand: "2S 6S 8S TS TH JH QH 7C 8C KC 3D 4D 8D JD KD".split(" "),
  melds: [] as View["melds"],
  scores: [] as View["scores"],
  recent: [{ n: 1, deal: 1, seat: 1, move: { type: "discard", card: "2C" }, timeout: false }],
} as View;
const ROUND: Move[] = [
  { type: "discard", card: "2S" },
  { type: "draw" },
  { type: "lay", plays: [{ type: "meld", cards: ["4C", "5C", "6C"] }] },
  { type: "discard", card: "5D" },
];

const after = (moves: Move[], from = START): View =>
  moves.reduce((view, move) => {
    const entry = {
      n: view.recent.length + 1,
      deal: 1,
      seat: view.turn ?? 0,
      move,
      timeout: false,
    };
    return { ...afterMove(view, entry.seat, move), recent: [...view.recent, entry] };
  }, from);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the player's own move shows at once, and the others' one by one", () => {
  const playback = new Playback(START);
  playback.follow(after(ROUND));
  const seen = ROUND.map(() => {
    const { turn, melds, discards, players } = playback.shown.value;
    vi.advanceTimersByTime(600);
    return [turn, players[1]?.cards, melds.length, discards.at(-1)];
  });
  expect(seen).toEqual([
    [1, 15, 0, "2S"],
    [1, 16, 0, "2S"],
    [1, 13, 1, "2S"],
    [0, 12, 1, "5D"],
  ]);
  expect(playback.behind.value).toBe(false);
});

test("the show takes at most a tenth of a short step", () => {
  const playback = new Playback(START);
  const newest = { ...after(ROUND), rules: { step_seconds: 5 } };
  playback.follow(newest);
  vi.advanceTimersByTime(500);
  expect(playback.shown.value).toBe(newest);
});

test("a view that comes during the show continues it", () => {
  const playback = new Playback(START);
  playback.follow(after(ROUND.slice(0, 3)));
  playback.follow(after(ROUND));
  expect(playback.shown.value.recent.at(-1)?.move).toEqual({ type: "draw" });
  playback.skip();
  expect(playback.shown.value.turn).toBe(0);
});

test("a deal's last move is shown on its own table, with nobody to move", () => {
  const frames = framesBetween(START, { ...after(ROUND), deal: 2, melds: [] });
  expect(frames.at(-1)).toMatchObject({ deal: 1, turn: null, melds: [{ owner: 1 }] });
});

test("missing moves are not guessed at", () => {
  const newest = after(ROUND);
  expect(framesBetween(START, { ...newest, recent: newest.recent.slice(2) })).toEqual([]);
});
