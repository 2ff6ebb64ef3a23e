/** The advertised tournaments and the player's own, for every part of a screen that shows them. */

import { signal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import type { TournamentSummary } from "../../protocol/wire";
import { isNear, isOver } from "./situation";

const POLL_MS = 30_000;
const MOST_EMPTY = 5;

export interface Calendar {
  listed: TournamentSummary[];
  /** Whether more are listed than these. */
  more: boolean;
  yours: TournamentSummary[];
  /** The ids of those that the player has joined, and has not withdrawn from. */
  entered: ReadonlySet<string>;
  /** The server's time when it was read. */
  at: number;
  outdated: boolean;
}

const kept = signal<{ client: Client; calendar: Calendar } | null>(null);

/** Null until one part of the screen has used `useCalendar`. */
export const calendarOf = (client: Client): Calendar | null =>
  kept.value?.client === client ? kept.value.calendar : null;

/** What a tournament's own page has changed is not shown as it was. */
export function forgetCalendar(): void {
  kept.value = null;
}

export function useCalendar(client: Client, pages = 1): Calendar | null {
  const calendar = calendarOf(client);
  // Whoever waits for a round touches nothing meanwhile, and must still learn of a change.
  const watched = () => calendar !== null && awaitedOf(calendar, client.clock.now()).length > 0;
  function lapsed() {
    const last = calendarOf(client);
    if (last && !last.outdated) kept.value = { client, calendar: { ...last, outdated: true } };
  }
  const poll = { every: POLL_MS, about: `${pages} pages`, watched, lapsed };
  usePolling(client, poll, async (isWanted) => {
    let reply = await client.request("list_tournaments", { advertised: true });
    const { yours, tournaments: listed, now: at } = reply;
    const entered = new Set(reply.entered);
    // A page can be empty and still have a next.
    const isWorthIt = (page: number) => page < pages || (listed.length === 0 && page < MOST_EMPTY);
    for (let page = 1; isWorthIt(page) && reply.next !== null; page += 1) {
      reply = await client.request("list_tournaments", { advertised: true, after: reply.next });
      listed.push(...reply.tournaments);
    }
    const calendar = { listed, more: reply.next !== null, yours, entered, at, outdated: false };
    if (isWanted()) kept.value = { client, calendar };
  });
  return calendar;
}

/** Those with a round for the player that a match begun now could cost. */
export const awaitedOf = (calendar: Calendar, now: number): TournamentSummary[] =>
  comingOf(calendar).filter(
    // Once the last round is seated, there is none left to miss.
    (one) => calendar.entered.has(one.id) && one.round < one.rounds && isNear(one, now),
  );

/** The player's own that are not over, by their start. */
export const comingOf = ({ yours }: Calendar): TournamentSummary[] =>
  yours.filter((one) => !isOver(one)).sort((a, b) => a.starts_at - b.starts_at);

export const othersOf = ({ listed, yours }: Calendar): TournamentSummary[] =>
  listed.filter((one) => !yours.some(({ id }) => id === one.id));
