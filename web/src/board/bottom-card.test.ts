import { beforeAll, expect, test } from "vitest";
import { chooseLanguage } from "../i18n/language";
import { promptOf } from "./prompts";
import { press, settled, sit, tap, viewWith } from "./sitting.test-support";

beforeAll(() => chooseLanguage("cs"));

function toDraw(hand: string, opened = false) {
  const view = viewWith(hand, [], { step: "draw", bottom: "KH", rules: { bottom_card: true } });
  return sit({ ...view, players: view.players.map((player) => ({ ...player, opened })) });
}

test("the bottom card is lifted, melded, and sent with the last discard", async () => {
  const { turn, moves } = toDraw("JH QH 9S 9D 9C 2C");
  tap(turn, "JH", "QH");
  turn.lift("bottom");
  expect(promptOf(turn)).toContain("až na jednu");
  tap(turn, "9S", "9D", "9C");
  press(turn, "Vyložit");
  tap(turn, "2C");
  press(turn, "Odhodit");
  await settled(turn);
  expect(moves).toMatchObject([{ type: "take", from: "bottom" }, { card: "2C" }]);
  expect(turn.view.value).toMatchObject({ hand: [], bottom: null, discards: ["4D", "2C"] });
});

test("an opening with it that does not go out is not sent, and can be taken back", () => {
  const { turn, moves } = toDraw("9H TH JH QH 2C 3S");
  tap(turn, "9H", "TH", "JH", "QH");
  turn.lift("bottom");
  expect(turn.complete.value).toBe(false);
  press(turn, "Potvrdit");
  expect([turn.complaint.value, moves]).toEqual([{ code: "bottom_card_not_allowed" }, []]);
  press(turn, "Zpět");
  press(turn, "Vrátit");
  turn.tapDiscards();
  expect(turn.laying.value.takenOwed).toBe("4D");
});

test("a player who has opened is told why it stays where it is", () => {
  const { turn } = toDraw("JH QH 2C", true);
  turn.lift("bottom");
  expect(turn.draft.value.lifted).toBe(false);
  expect(turn.complaint.value).toEqual({ code: "bottom_card_not_allowed" });
});
