import { expect, test } from "vitest";
import { chooseLanguage } from "../i18n/language";
import schema from "../protocol/schema.json";
import type { MatchSummary } from "../protocol/wire";
import { kindText } from "./match-kind";

test.each(["cs", "en"] as const)("in %s, every kind of table has its own name", async (tongue) => {
  await chooseLanguage(tongue);
  const kinds = schema.$defs.MatchSummary.properties.kind.enum;
  const names = kinds.map((kind) => kindText({ kind, rated: false } as MatchSummary));
  expect(new Set(names).size).toBe(kinds.length);
});
