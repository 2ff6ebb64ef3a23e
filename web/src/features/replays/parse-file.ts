/** A match from a file, which anybody may have written. */

import type { MatchFile } from "../../protocol/wire";
import { replayed } from "./frames";

const NEWEST_FORMAT = 2;
export const MOST_MEGABYTES = 4;

export type Flaw = "large" | "notJson" | "notMatch" | "newer" | "damaged";

export async function parseFile(file: Blob): Promise<MatchFile | Flaw> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) return "large";
  let match: MatchFile;
  try {
    match = JSON.parse(await file.text());
  } catch {
    return "notJson";
  }
  if (!Number.isInteger(match?.format)) return "notMatch";
  if (match.format > NEWEST_FORMAT) return "newer";
  if (!Array.isArray(match.deals)) return "notMatch";
  try {
    if (!hasWhatIsShown(match) || replayed(match).frames.length === 0) return "damaged";
  } catch {
    return "damaged";
  }
  // Its ids may be another site's, so nothing links to them.
  return {
    ...match,
    tournament: null,
    players: match.players.map((one) => ({ ...one, id: null })),
  };
}

/** The replay itself checks the hands and the moves. */
function hasWhatIsShown({ players, deals, commitment, finished_at }: MatchFile): boolean {
  const numbers = [
    new Date(finished_at).getTime(),
    ...players.flatMap(({ total, place }) => [total, place ?? 0]),
    ...deals.flatMap(({ penalties }) => penalties ?? []),
  ];
  const texts = [commitment, ...players.map(({ name }) => name)];
  return (
    [2, 3, 4].includes(players.length) &&
    numbers.every(Number.isInteger) &&
    texts.every((text) => typeof text === "string")
  );
}
