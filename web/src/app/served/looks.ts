import type { Preferences } from "../../ui/preferences";

/** Tells the style sheets the device's settings. */
export function showLooks(theme: string, chosen: Partial<Preferences>): void {
  const page = document.documentElement;
  page.dataset.theme = theme;
  page.classList.toggle("four-colours", Boolean(chosen.fourColours));
  page.classList.toggle("large-cards", Boolean(chosen.largeCards));
}
