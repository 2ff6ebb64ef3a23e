/** How far this browser has shown the talk of each room and table. */
import { signal } from "@preact/signals";
import { storedInBrowser } from "../../lib/storage";

const MOST_PLACES = 30;

const stored = storedInBrowser<[place: string, line: string][]>("seenTalk");
const seen = signal(new Map(stored.read()));

export const lastSeen = (place: string): string => seen.value.get(place) ?? "";

export function noteSeen(place: string, line: string): void {
  const others = (stored.read() ?? []).filter(([other]) => other !== place);
  seen.value = new Map([...others.slice(1 - MOST_PLACES), [place, line]]);
  stored.write([...seen.peek()]);
}
