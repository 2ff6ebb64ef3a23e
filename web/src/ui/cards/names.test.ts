import { describe, expect, test } from "vitest";
import { chooseLanguage } from "../../i18n/language";
import { cardName, cardsSpoken, cardsText } from "./names";

test("Czech cards are spoken as people say them", async () => {
  await chooseLanguage("cs");
  const cards = ["QH", "KS", "AD", "TC"];
  expect(cards.map(cardName).join()).toBe("srdcová dáma,pikový král,kárové eso,křížová desítka");
  expect(cardsSpoken(cards)).toBe("srdcovou dámu, pikového krále, kárové eso, křížovou desítku");
});

describe.each(["cs", "en"] as const)("in %s", (tongue) => {
  test("the wire's spelling of a ten and a joker is never shown", async () => {
    await chooseLanguage(tongue);
    const shown = [cardName("TH"), cardName("JK"), cardsText(["JK"]), cardsText(["TH", "JK"])];
    expect(shown.join(" ")).not.toMatch(/T|JK/);
  });
});
