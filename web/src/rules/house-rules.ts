import type { HouseRules } from "../protocol/wire";

export type Rules = Required<HouseRules>;

export const CLASSIC: Rules = {
  step_seconds: 60,
  target: 500,
  deals: null,
  opening_points: 42,
  low_ace_points: 10,
  opening_round: 1,
  must_discard_last: true,
  swap_needs_full_set: false,
  take_for_new_meld_only: false,
};

export const rulesOf = (given: HouseRules | undefined): Rules => ({ ...CLASSIC, ...given });
