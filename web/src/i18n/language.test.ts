import { expect, test } from "vitest";
import { preferredLanguage } from "./choice";
import { chooseLanguage, language, t } from "./language";

test("Czech counts in three forms", async () => {
  await chooseLanguage("cs");
  const counted = [0, 1, 2, 4, 5, 22].map((count) => t("seat.cards", { count }));
  expect(counted).toEqual(["0 karet", "1 karta", "2 karty", "4 karty", "5 karet", "22 karet"]);
});

test.each([
  [["en-GB", "cs"], "en"],
  [["sk", "en"], "cs"],
  [["de", "en-US"], "en"],
  [["de"], "cs"],
])("a browser that prefers %j gets %s", (tags, expected) => {
  expect(preferredLanguage(tags)).toBe(expected);
});

test("of two quick choices the later one stands, whichever is fetched first", async () => {
  await chooseLanguage("cs");
  await Promise.all([chooseLanguage("en"), chooseLanguage("cs")]);
  expect(language.value).toBe("cs");
});
