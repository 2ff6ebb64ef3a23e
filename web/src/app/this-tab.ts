/** The browser's side of a visit: what this tab is, and what happens to it. */

import type { Client } from "../connection/client";
import type { Tab } from "../connection/visit";
import { storedInBrowser, storedInTab } from "../lib/storage";

const TOUCHES = ["pointerdown", "keydown", "click"];

// A phone reloads a tab that it had dropped, and a browser restores its tabs, with nobody asking.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let wasAskedFor = arrival?.type === "navigate";
for (const touch of TOUCHES) addEventListener(touch, () => (wasAskedFor = true), true);

export const thisTab = (): Tab => ({
  isChosen: wasAskedFor,
  isHidden: () => document.hidden,
  inBrowser: storedInBrowser,
  inTab: storedInTab,
});

/** Tells the client what happens to the tab, until the function that it gives closes both. */
export function follow(client: Client): () => void {
  const stop = new AbortController();
  const on = (event: string, listener: (event: Event) => unknown) =>
    addEventListener(event, listener, { capture: true, signal: stop.signal });
  on("online", () => client.wake());
  on("visibilitychange", () => (document.hidden ? client.visit.review() : client.shown()));
  on("pageshow", (event) => (event as PageTransitionEvent).persisted && client.shown());
  on("pagehide", () => client.visit.close());
  on("storage", () => client.visit.review());
  for (const touch of TOUCHES) on(touch, () => client.touched());
  return () => {
    stop.abort();
    client.close();
  };
}
