import { type Field, HOUSE_RULES } from "../protocol/limits";
import type { HouseRules } from "../protocol/wire";

export type Rules = Required<HouseRules>;
export type RuleName = keyof Rules;

export const RULE_FIELDS: Record<RuleName, Field> = HOUSE_RULES;
export const RULE_NAMES = Object.keys(RULE_FIELDS) as RuleName[];

export const CLASSIC = Object.fromEntries(
  RULE_NAMES.map((name) => [name, RULE_FIELDS[name].default]),
) as Rules;

export const rulesOf = (given: HouseRules | undefined): Rules => ({ ...CLASSIC, ...given });
