import { expect, test } from "vitest";
import { loadMessages } from "../i18n/language";
import { CLASSIC } from "../rules/house-rules";
import { isMeld, meldValue } from "../rules/melds";
import { PICTURES, t } from "./rule-chapters";

test.each(PICTURES)("the picture of $name obeys the rules, or says that it does not", (picture) => {
  for (const meld of picture.melds) expect(isMeld(meld.split(" "))).toBe(!("wrong" in picture));
});

test("the pictured opening is worth what its caption says", async () => {
  await loadMessages();
  const melds = PICTURES.find(({ name }) => name === "opening")?.melds ?? [];
  const [run = 0, set = 0] = melds.map((meld) => meldValue(meld.split(" "), CLASSIC));
  expect(t("picture.opening").match(/\d+/g)?.map(Number)).toEqual([run, set, run + set]);
});
