/** The listed tournaments and the player's own, for every part of a screen that shows them. */

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import type { TournamentSummary } from "../../protocol/wire";
import { isOver } from "./situation";

const POLL_MS = 30_000;

export interface Calendar {
  listed: TournamentSummary[];
  /** Whether more are listed than these. */
  more: boolean;
  yours: TournamentSummary[];
  /** The ids of those in which the player will be paired. */
  entered: ReadonlySet<string>;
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
  // The list does not say who is entered, and that changes only with a round or on another page.
  const entries = useRef(new Map<string, boolean>()).current;
  async function isEntered({ id, round }: TournamentSummary): Promise<boolean> {
    const key = `${id} ${round}`;
    if (!entries.has(key)) {
      const reply = await client.request("get_tournament", { tournament: id, limit: 0 });
      entries.set(key, reply.tournament.entered);
    }
    return entries.get(key) === true;
  }

  usePolling(client, { every: POLL_MS, about: `${pages} pages` }, async (isWanted) => {
    let reply = await client.request("list_tournaments", {});
    const { yours, tournaments: listed } = reply;
    for (let page = 1; page < pages && reply.next !== null; page += 1) {
      reply = await client.request("list_tournaments", { after: reply.next });
      listed.push(...reply.tournaments);
    }
    const entered = new Set<string>();
    for (const one of yours) if (!isOver(one) && (await isEntered(one))) entered.add(one.id);
    const calendar = { listed, more: reply.next !== null, yours, entered };
    if (isWanted()) kept.value = { client, calendar };
  });
  return calendarOf(client);
}

/** The player's own that are not over, by their start. */
export const comingOf = ({ yours }: Calendar): TournamentSummary[] =>
  yours.filter((one) => !isOver(one)).sort((a, b) => a.starts_at - b.starts_at);

export const othersOf = ({ listed, yours }: Calendar): TournamentSummary[] =>
  listed.filter((one) => !yours.some(({ id }) => id === one.id));
