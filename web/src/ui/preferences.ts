/** How this device shows the game. None of it reaches the server. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { storedInBrowser } from "../lib/storage";

export const THEMES = ["auto", "light", "dark"] as const;
export const PACES = ["slow", "brisk", "instant"] as const;

const DEFAULTS = {
  theme: "auto" as (typeof THEMES)[number],
  pace: "brisk" as (typeof PACES)[number],
  fourColours: false,
  largeCards: false,
  /** The call to play. */
  sound: false,
  cardSounds: true,
  /** Null follows the system's wish for less motion. */
  movement: null as boolean | null,
};
export type Preferences = typeof DEFAULTS;

const stored = storedInBrowser<Partial<Preferences>>("preferences");
const chosen = stored.read();
export const preferences = signal<Preferences>({
  ...DEFAULTS,
  // Settings stored with a single switch for sound: whoever left that off wants silence.
  ...(chosen && { cardSounds: chosen.sound === true }),
  ...chosen,
});

export function prefer(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
  stored.write(preferences.value);
}

function media(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

const darkDevice = media("(prefers-color-scheme: dark)");
export const roomy = media("(min-width: 700px) and (min-height: 560px)");
const reducedMotion = media("(prefers-reduced-motion: reduce)");

export const moving = computed(() => preferences.value.movement ?? !reducedMotion.value);

export const theme = computed(() => {
  const wanted = preferences.value.theme;
  if (wanted !== "auto") return wanted;
  return darkDevice.value ? "dark" : "light";
});

/** A printed card's pips need room. Small cards, and ones asked to be large, get a large index. */
export const printedFaces = computed(() => roomy.value && !preferences.value.largeCards);
