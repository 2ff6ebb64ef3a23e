/** What the player chose in the lobby last time, since most play the same game every evening. */

import { signal } from "@preact/signals";
import type { Fields } from "../../connection/connection";
import { storedInBrowser } from "../../lib/storage";
import { JOIN_QUEUE_REQUEST, PRACTICE_REQUEST } from "../../protocol/limits";
import type { HouseRules } from "../../protocol/wire";
import { CLASSIC } from "../../rules/house-rules";

export const GAMES = JOIN_QUEUE_REQUEST.game.options;
export const LEVELS = PRACTICE_REQUEST.level.options;

export type Game = (typeof GAMES)[number];

const DEFAULTS = {
  game: JOIN_QUEUE_REQUEST.game.default as Game,
  queueSeats: 2,
  withBots: false,
  level: PRACTICE_REQUEST.level.default as (typeof LEVELS)[number],
  practiceGame: "quick" as Game,
  practiceSeats: 2,
  practiceRules: {} as HouseRules,
  clock: false,
  privateSeats: 2,
  rules: CLASSIC,
};
type Choices = typeof DEFAULTS;

const stored = storedInBrowser<Partial<Choices>>("wishes");
export const lastChoices = signal<Choices>({ ...DEFAULTS, ...stored.read() });

export function choose(changes: Partial<Choices>): void {
  lastChoices.value = { ...lastChoices.value, ...changes };
  stored.write(lastChoices.value);
}

/** In a quick game every seat starts equally often. */
export const quickDeals = (seats: number): number => (seats === 3 ? 3 : 4);

export function practiceOf(choices: Choices = lastChoices.value): Fields<"practice"> {
  const { practiceGame, practiceSeats: seats, level, clock } = choices;
  const rules = {
    ...choices.practiceRules,
    ...(practiceGame === "quick" && { deals: quickDeals(seats) }),
    ...(!clock && { step_seconds: null }),
  };
  return { seats, level, rules };
}
