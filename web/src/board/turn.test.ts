import { beforeAll, expect, test } from "vitest";
import { chooseLanguage } from "../i18n/language";
import { promptOf } from "./prompts";
import { press, settled, sit, tap, viewWith } from "./sitting.test-support";

beforeAll(() => chooseLanguage("cs"));

const HAND = "2C 5H 6H 7H 8S 5D 6D KD";
const DRAW = { step: "draw" } as const;

test.each(["play", "discard"] as const)(
  "at the %s step a double tap on the discards discards the selected card once",
  async (step) => {
    const { turn, moves } = sit(viewWith(HAND, [], { step }));
    tap(turn, "KD");
    turn.tapDiscards();
    turn.tapDiscards();
    await settled(turn);
    turn.tapDiscards();
    expect(moves).toEqual([{ type: "discard", card: "KD" }]);
    expect(turn.complaint.value).toBeNull();
  },
);

test("a card that fits a meld is asked about, by the pile as by the button", () => {
  const { turn } = sit(viewWith(HAND, ["5S 6S 7S"]));
  tap(turn, "8S");
  turn.tapDiscards();
  expect(turn.doubt.value).toMatchObject({ card: "8S", why: "fits" });
  expect(turn.busy.value).toBe(false);
});

test("a selection from before the draw is not thrown away by a tap on the pile", async () => {
  const { turn, moves } = sit(viewWith(HAND, [], DRAW));
  tap(turn, "KD");
  turn.draw();
  turn.tapDiscards();
  await settled(turn);
  turn.tapDiscards();
  await settled(turn);
  expect(moves).toEqual([{ type: "draw" }]);
  expect(turn.doubt.value).toMatchObject({ card: "KD", why: "leftOver" });
  expect(turn.complaint.value).toBeNull();
});

test("nor is one from a turn that was played for the player", () => {
  const view = viewWith(HAND);
  const { turn } = sit(view);
  tap(turn, "KD");
  turn.follow({ ...view, turns: view.turns + 2 });
  turn.tapDiscards();
  expect(turn.doubt.value?.why).toBe("leftOver");
});

test.each([[["5D", "6D"]], [["KD"]], [[]]])(
  "before the draw, a double tap with %j selected only takes the discard",
  (cards) => {
    const { turn } = sit(viewWith(HAND, [], DRAW));
    tap(turn, ...cards);
    turn.tapDiscards();
    turn.tapDiscards();
    expect(turn.draft.value.lifted).toBe(true);
    expect([turn.busy.value, turn.complaint.value, turn.doubt.value]).toEqual([false, null, null]);
  },
);

test("with several cards selected the prompt asks for one, until the selection changes", () => {
  const { turn } = sit(viewWith(HAND));
  tap(turn, "2C", "KD");
  turn.tapDiscards();
  expect([turn.busy.value, turn.complaint.value]).toEqual([false, null]);
  expect(promptOf(turn)).toContain("jen jednu kartu");
  tap(turn, "2C");
  expect(promptOf(turn)).toContain("Stiskněte Odhodit");
});

test("the cloth takes a meld, and ignores anything else and a second tap", () => {
  const { turn } = sit(viewWith(HAND));
  tap(turn, "5H", "6H");
  turn.tapCloth();
  expect([turn.hasPlays.value, turn.complaint.value]).toEqual([false, null]);
  tap(turn, "7H");
  turn.tapCloth();
  turn.place(0);
  expect([turn.hasPlays.value, turn.complaint.value]).toEqual([true, null]);
  expect(promptOf(turn)).toContain("Potvrdit");
});

test("the prompts alone lead through the starter's discard", async () => {
  const { turn, moves } = sit(viewWith(HAND, [], { step: "discard" }));
  expect(promptOf(turn)).toContain("Klepněte na kartu");
  tap(turn, "2C");
  expect(promptOf(turn)).toBe("Teď stiskněte Odhodit.");
  press(turn, "Odhodit");
  await settled(turn);
  expect(moves).toHaveLength(1);
});

test("the prompts say what an opening still lacks", () => {
  const view = viewWith("KS KD KC AS AD AC 2H 3H 4H 9C");
  const { turn } = sit({
    ...view,
    players: view.players.map((one) => ({ ...one, opened: false })),
  });
  const after = (cards: string) => {
    tap(turn, ...cards.split(" "));
    expect(promptOf(turn)).toContain("Stiskněte Vyložit");
    press(turn, "Vyložit");
    return promptOf(turn);
  };
  expect(promptOf(turn)).toContain("aspoň 42 bodů");
  expect(after("KS KD KC")).toContain("Chybí 12 bodů");
  expect(after("AS AD AC")).toContain("postupku bez žolíka");
  expect(after("2H 3H 4H")).toContain("Stiskněte Potvrdit");
});
