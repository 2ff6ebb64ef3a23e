import { type Field, valuesIn } from "../protocol/limits";
import { RULE_FIELDS, type RuleName } from "../rules/house-rules";

export type Option = number | string | null;

const LONGEST_LIST = 20;
// The server takes any number of seconds, but few are sensible.
const STEP_SECONDS = [15, 30, 45, 60, 90, 120, 300, 600, null];

/** The list that a field is picked from. Undefined for a checkbox, or a number that is typed. */
export function optionsOf({
  min,
  max,
  options,
  nullable,
  default: usual,
}: Field): Option[] | undefined {
  const none = nullable ? [null] : [];
  if (options) {
    const all = [...none, ...options];
    return [...all.filter((one) => one === usual), ...all.filter((one) => one !== usual)];
  }
  if (min === undefined || max === undefined) return undefined;
  // Null cannot be typed.
  return nullable || max - min < LONGEST_LIST ? [...none, ...valuesIn({ min, max })] : undefined;
}

export const ruleOptions = (name: RuleName): Option[] | undefined =>
  name === "step_seconds" ? STEP_SECONDS : optionsOf(RULE_FIELDS[name]);
