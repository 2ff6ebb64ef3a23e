/** Whom this browser does not show. Unlike a block, it is never sent to the server. */
import { signal } from "@preact/signals";
import { storedInBrowser } from "../../lib/storage";

const MOST_MUTED = 50;
const stored = storedInBrowser<string[]>("muted");
const muted = signal(stored.read() ?? []);

export const isMuted = (player: string): boolean => muted.value.includes(player);

export function setMuted(player: string, on: boolean): void {
  const others = (stored.read() ?? []).filter((one) => one !== player);
  muted.value = on ? [...others, player].slice(-MOST_MUTED) : others;
  stored.write(muted.value);
}
