/** About how long a match takes. */

import type { Game } from "./last-choices";
import { t } from "./lazy-texts";

// By seats: the mean moves of 20 matches between computers of the normal level.
const MOVES: Record<Game, Record<number, number>> = {
  quick: { 2: 150, 3: 130, 4: 180 },
  classic: { 2: 850, 3: 400, 4: 230 },
};
// A guess, the same as the benchmark of cost makes.
const PERSON_SECONDS = 5;
const COMPUTER_SECONDS = 1;

/** In whole fives of minutes, since it is no more exact than that. */
function minutesOf(game: Game, seats: number, people = seats): number {
  const round = people * PERSON_SECONDS + (seats - people) * COMPUTER_SECONDS;
  return 5 * Math.ceil((((MOVES[game][seats] ?? 0) / seats) * round) / 300);
}

export const lengthText = (game: Game, seats: number, people?: number): string =>
  t("lobby.length", { minutes: minutesOf(game, seats, people) });
