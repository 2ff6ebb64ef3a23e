import { CREATE_TOURNAMENT_REQUEST as FIELDS, HOUSE_RULES, LIMITS } from "../../protocol/limits";
import { RULE_FIELDS, type RuleName } from "../../rules/house-rules";
import { t } from "./lazy-texts";
import { NAME_RANGE } from "./settings";

const { min, max } = FIELDS.break_seconds;

/** What a setting must be, by the path that the server names it with. */
export const FAULTS: Record<string, () => string> = {
  name: () => t("fault.name", NAME_RANGE),
  starts_at: () => t("fault.start", { days: LIMITS.furthest_start_days }),
  rounds: () => t("fault.rounds", FIELDS.rounds),
  round_minutes: () => t("fault.limit", FIELDS.round_minutes),
  break_seconds: () => t("fault.break", { min: min / 60, max: max / 60 }),
  "rules.target": () => t("fault.target", HOUSE_RULES.target),
  "rules.opening_points": () => t("fault.opening", HOUSE_RULES.opening_points),
};

/** For a house rule that has no sentence of its own. */
export function ruleRangeText(path: string): string {
  const { min = 0, max = 0 } = RULE_FIELDS[path.replace("rules.", "") as RuleName];
  return t("fault.range", { min, max });
}
