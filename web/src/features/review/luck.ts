/** A result split into what the moves explain and what they do not. */

import type { ReviewReply } from "../../protocol/wire";

export interface Account {
  penalty: number;
  lost: number;
  /** The others' mean penalty less the seat's own. It is the sum of the next two. */
  lead: number;
  skill: number;
  luck: number;
}

const sum = (values: readonly number[]) => values.reduce((all, one) => all + one, 0);

function leadOf(values: readonly number[], seat: number): number {
  const own = values[seat] ?? 0;
  return (sum(values) - own) / (values.length - 1) - own;
}

/** A deal that was broken off has no result to explain. */
export function accountOf(deals: readonly ReviewReply[], seat: number): Account {
  const scored = deals.flatMap(({ penalties, review }) =>
    penalties ? [{ penalties, lost: review.players.map(({ lost }) => lost) }] : [],
  );
  const lead = sum(scored.map(({ penalties }) => leadOf(penalties, seat)));
  const skill = sum(scored.map(({ lost }) => leadOf(lost, seat)));
  return {
    penalty: sum(scored.map(({ penalties }) => penalties[seat] ?? 0)),
    lost: sum(deals.map(({ review }) => review.players[seat]?.lost ?? 0)),
    lead,
    skill,
    luck: lead - skill,
  };
}

export const jokersOf = (deals: readonly ReviewReply[], seat: number): number =>
  sum(deals.map(({ review }) => review.players[seat]?.jokers ?? 0));

/** A cost is an estimate, so a large one is given in fives. */
export const roughly = (points: number): number =>
  Math.abs(points) < 20 ? Math.round(points) : 5 * Math.round(points / 5);
