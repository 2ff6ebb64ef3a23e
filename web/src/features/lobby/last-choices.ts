/** What the player chose in the lobby last time, since most play the same game every evening. */

import { signal } from "@preact/signals";
import type { Fields } from "../../connection/connection";
import { storedInBrowser } from "../../lib/storage";
import { JOIN_QUEUE_REQUEST, PRACTICE_REQUEST } from "../../protocol/limits";
import { CLASSIC } from "../../rules/house-rules";

export const GAMES = JOIN_QUEUE_REQUEST.game.options;
export const LEVELS = PRACTICE_REQUEST.level.options;

const DEFAULTS = {
  game: JOIN_QUEUE_REQUEST.game.default as (typeof GAMES)[number],
  queueSeats: 2,
  withBots: false,
  level: PRACTICE_REQUEST.level.default as (typeof LEVELS)[number],
  practiceSeats: 2,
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

export function chosenPractice(): Fields<"practice"> {
  const { practiceSeats, level, clock } = lastChoices.value;
  return { seats: practiceSeats, level, rules: clock ? {} : { step_seconds: null } };
}
