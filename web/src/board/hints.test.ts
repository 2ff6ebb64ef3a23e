/** The expert's own hints, read as words and obeyed, and what ends one. */

import { beforeEach, expect, test, vi } from "vitest";
import { chooseLanguage } from "../i18n/language";
import type { HintReply, Move, View } from "../protocol/wire";
import { cardsOf } from "../rules/laying";
import { printedBy } from "../rules/python.test-support";
import { Hints } from "./hints";
import {
  buttonsIn,
  cardsIn,
  fumble,
  press,
  seeded,
  settled,
  sit,
  tap,
  viewWith,
} from "./sitting.test-support";
import type { Turn } from "./turn";

// The lazy parts' fallback is a page, which reads the address.
vi.mock("../lib/route", () => ({}));

type Answer = Pick<HintReply, "move" | "facts">;

const cases: (Answer & { view: Partial<View> })[] = printedBy("tests.opponents.hinted_cases");

beforeEach(() => chooseLanguage("cs"));

async function hinted(turn: Turn, answer: Answer) {
  const hints = new Hints(turn, async () => answer);
  await hints.ask();
  const said = hints.notice.value;
  return { hints, text: `${said?.text()} ${said?.step?.()}`.replaceAll("\u00a0", " ") };
}

function cardsMovedBy(move: Move, view: View) {
  if (move.type === "draw") return view.discards.slice(-1);
  return move.type === "discard" ? [move.card] : move.plays.flatMap(cardsOf);
}

test.each(["cs", "en"] as const)(
  "whatever was staged before, doing what a hint says in %s makes the expert's move",
  async (language) => {
    await chooseLanguage(language);
    for (const [seed, { view: seen, ...answer }] of cases.entries()) {
      const view = viewWith("", [], seen);
      const random = seeded(seed);
      let { turn, moves } = sit(view);
      for (let left = random(6); left > 0 && !turn.busy.value; left--) fumble(turn, random);
      // The fumbling made a move of its own.
      if (turn.busy.value) ({ turn, moves } = sit(viewWith("", [], seen)));

      const { hints, text } = await hinted(turn, answer);
      expect(text).not.toMatch(/hint\.|fact\.|[{}]|undefined/);
      expect(text).not.toMatch(/Vezměte|Vyložte|Přiložte|Vyberte|Take |Lay |Select /);
      expect(cardsIn(text), text).toEqual(expect.arrayContaining(cardsMovedBy(answer.move, view)));
      const buttons = buttonsIn(text);
      for (const button of buttons) press(turn, button);
      if (/lepněte na lízací balíček|Tap the stock/.test(text)) turn.draw();
      await settled(turn);
      expect(moves, text).toEqual([answer.move]);
      expect([turn.complaint.value, hints.notice.value], text).toEqual([null, null]);
    }
    const codes = cases.flatMap(({ facts }) => facts?.map(({ code }) => code));
    expect(new Set(codes).size).toBeGreaterThan(20);
    expect(cases.some(({ move }) => "from" in move)).toBe(true);
  },
  60_000,
);

const RUN: Answer = {
  move: { type: "lay", plays: [{ type: "meld", cards: ["5H", "6H", "7H"] }] },
};
const KING: Answer = { move: { type: "discard", card: "KD" } };
const DRAW: Answer = { move: { type: "draw" } };
const HAND = "2C 5H 6H 7H 9S KD";

test.each<[string, Answer, (turn: Turn) => void]>([
  ["undo", RUN, (turn) => turn.undo()],
  ["another selection", KING, (turn) => tap(turn, "2C")],
  ["putting the card back", KING, (turn) => tap(turn, "KD")],
  ["taking the discard", DRAW, (turn) => turn.tapDiscards()],
  ["the step's end", DRAW, (turn) => turn.follow({ ...turn.view.value, turns: 8 })],
])("%s ends a hint", async (_, answer, change) => {
  const { turn } = sit(viewWith(HAND, [], { step: answer === DRAW ? "draw" : "play" }));
  const { hints } = await hinted(turn, answer);
  turn.hand.sortBy("rank");
  turn.follow({ ...turn.view.value, version: 2 });
  expect(hints.current.value).toMatchObject(answer);
  change(turn);
  expect(hints.notice.value).toBeNull();
});

test("a late answer leaves alone what the player has selected meanwhile", async () => {
  const { turn } = sit(viewWith(HAND));
  const hints = new Hints(turn, async () => KING);
  const asked = hints.ask();
  tap(turn, "2C");
  await asked;
  expect([turn.hand.selected.value, hints.notice.value]).toEqual([["2C"], null]);
});

test("a failure is told, until the player goes on", async () => {
  const { turn } = sit(viewWith(HAND));
  const hints = new Hints(turn, () => Promise.reject(new Error()));
  await hints.ask();
  expect(hints.notice.value?.text()).toBeTruthy();
  tap(turn, "2C");
  expect(hints.notice.value).toBeNull();
});

test("a hint that takes the player's cards back says so", async () => {
  const { turn } = sit(viewWith(HAND));
  turn.stage(RUN.move);
  expect((await hinted(turn, KING)).text).toContain("je vrácen");
});
