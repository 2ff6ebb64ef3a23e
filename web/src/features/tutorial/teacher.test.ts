import { expect, test } from "vitest";
import type { Move } from "../../protocol/wire";
import { Teacher } from "./teacher";

const lay = (...melds: string[]): Move => ({
  type: "lay",
  plays: melds.map((meld) => ({ type: "meld", cards: meld.split(" ") })),
});

async function afterDrawing(): Promise<Teacher> {
  const teacher = new Teacher("Jana");
  await teacher.move(teacher.view.value, { type: "draw" });
  return teacher;
}

test("the opening may be laid in either order", async () => {
  const teacher = await afterDrawing();
  expect(teacher.objection(teacher.view.value, lay("8S 8D 8C", "TH JH QH KH"))).toBeNull();
});

test.each<Move>([
  lay("JH QH KH", "8S 8D 8C"),
  lay("TH JH QH", "KH KD KC"),
  { type: "discard", card: "2S" },
])("a legal move that would spoil a later lesson is turned down: %j", async (move) => {
  const teacher = await afterDrawing();
  expect(teacher.objection(teacher.view.value, move)).toBe("notice.offScript");
});

test("a learner who has staged other cards is told to take them back", async () => {
  const teacher = await afterDrawing();
  const view = teacher.view.value;
  const hand = view.hand.filter((card) => !card.startsWith("K"));
  expect(teacher.advice(view, hand, false).key).toBe("lesson.undo");
});
