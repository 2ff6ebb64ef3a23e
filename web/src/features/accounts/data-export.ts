/** All that the server keeps of a player and their bots, put together from its pages. */

import { readMatch } from "../../connection/match-file";
import type { Reader } from "../../connection/paging";
import type { MatchFile } from "../../protocol/wire";

const FORMAT = 1;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** `read` holds the matches of an earlier try that was broken off, and gains the rest. */
export async function exportData(
  reader: Reader,
  email: string,
  read: Map<string, MatchFile>,
  report: (progress: Progress) => void,
) {
  const own = await recordOf(reader, null);
  const bots = [];
  for (const { player, has_token } of (await reader.read("list_bots", {})).bots) {
    bots.push({ ...(await recordOf(reader, player.id)), has_token });
  }
  const { yours: tournaments, now } = await reader.read("list_tournaments", {});

  // An owner and their bot may have sat at the same private table.
  const tables = new Set(
    [own, ...bots].flatMap(({ history }) => history.map(({ table }) => table)),
  );
  const matches: MatchFile[] = [];
  for (const table of tables) {
    report({ done: matches.length, total: tables.size });
    const match = read.get(table) ?? (await readMatch(reader, table));
    read.set(table, match);
    matches.push(match);
  }
  return { format: FORMAT, exported_at: now, email, ...own, bots, tournaments, matches };
}

async function recordOf(reader: Reader, id: string | null) {
  const profile = await reader.all("get_profile", { player: id });
  const history = await reader.all("get_history", { player: id });
  const { player, played, practised, ratings } = profile[0];
  const places = profile.flatMap((page) => page.places);
  return {
    player,
    played,
    practised,
    ratings,
    places,
    history: history.flatMap((page) => page.matches),
  };
}
