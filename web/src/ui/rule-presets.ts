/** Ways to play that a form starts from. They leave the clock and the match's length alone. */

import type { HouseRules } from "../protocol/wire";
import { CLASSIC, RULE_NAMES, type RuleName, type Rules } from "../rules/house-rules";

export const PRESETS = {
  classic: {},
  home: {
    hand_size: 14,
    cut_for_joker: true,
    bottom_card: true,
    from_hand_doubles: true,
    low_ace_points: 1,
    opening_round: 4,
  },
} satisfies Record<string, HouseRules>;
export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export const TIME_RULES: readonly RuleName[] = ["step_seconds", "target", "deals"];
export const PLAY_RULES = RULE_NAMES.filter((name) => !TIME_RULES.includes(name));

export const withPreset = (rules: Rules, preset: Preset): Rules => ({
  ...rules,
  ...Object.fromEntries(PLAY_RULES.map((name) => [name, CLASSIC[name]])),
  ...PRESETS[preset],
});

export const presetOf = (rules: Rules): Preset | undefined =>
  PRESET_NAMES.find((preset) => {
    const wanted = withPreset(rules, preset);
    return PLAY_RULES.every((name) => rules[name] === wanted[name]);
  });

/** For a request. The server fills in the rest, and an older one refuses a rule that it lacks. */
export const changedRules = (rules: Rules): HouseRules =>
  Object.fromEntries(
    RULE_NAMES.filter((name) => rules[name] !== CLASSIC[name]).map((name) => [name, rules[name]]),
  );
