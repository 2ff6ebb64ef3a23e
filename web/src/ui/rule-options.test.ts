import { expect, test } from "vitest";
import { CLASSIC, RULE_FIELDS, RULE_NAMES } from "../rules/house-rules";
import { optionsOf, ruleOptions } from "./rule-options";

test.each([
  { field: { default: true }, options: undefined },
  { field: { default: 42, min: 0, max: 100 }, options: undefined },
  { field: { default: 2, min: 1, max: 3 }, options: [1, 2, 3] },
  { field: { default: null, min: 1, max: 2, nullable: true }, options: [null, 1, 2] },
  { field: { default: 10, options: [1, 10] }, options: [10, 1] },
] as const)("$field is picked from $options", ({ field, options }) => {
  expect(optionsOf(field)).toEqual(options);
});

test.each(RULE_NAMES.filter(ruleOptions))("%s offers its default, and nothing refused", (name) => {
  const { min = -Infinity, max = Infinity, nullable } = RULE_FIELDS[name];
  const refused = ruleOptions(name)?.filter((one) =>
    typeof one === "number" ? one < min || one > max : one === null && !nullable,
  );
  expect(ruleOptions(name)).toContain(CLASSIC[name]);
  expect(refused).toEqual([]);
});
