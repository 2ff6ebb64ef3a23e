import { expect, test } from "vitest";
import { CLASSIC } from "../rules/house-rules";
import { changedRules, presetOf, withPreset } from "./rule-presets";

const MINE = { ...CLASSIC, deals: 4, step_seconds: null, opening_points: 51 };

test("a preset sets every rule of play, and keeps the clock and the length", () => {
  expect(changedRules(withPreset(MINE, "classic"))).toEqual({ deals: 4, step_seconds: null });
  expect(changedRules(withPreset(MINE, "home"))).toEqual({
    deals: 4,
    step_seconds: null,
    hand_size: 14,
    cut_for_joker: true,
    bottom_card: true,
    from_hand_doubles: true,
    low_ace_points: 1,
    opening_round: 4,
  });
});

test("rules are a preset's until a rule of play is changed", () => {
  const home = withPreset(MINE, "home");
  const all = [CLASSIC, MINE, home, { ...home, target: 300 }, { ...home, bottom_card: false }];
  expect(all.map(presetOf)).toEqual(["classic", undefined, "home", "home", undefined]);
});
