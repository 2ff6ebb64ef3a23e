/** Where a replay stands. The address holds it, so a link or a reload comes to the same move. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Frame } from "./frames";

// Safari throws if the address changes as often as a held key repeats.
const ADDRESS_AFTER_MS = 400;

export interface Cursor {
  readonly frames: readonly Frame[];
  readonly at: number;
  readonly hash: string;
  go(to: number): void;
  step(by: 1 | -1): void;
  /** To the nearest start of a deal that way; past the last one, to the end. */
  leap(by: 1 | -1): void;
}

export function useCursor(frames: readonly Frame[]): Cursor {
  const within = (to: number) => Math.max(0, Math.min(to, frames.length - 1));
  const addressed = () => within(Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0));
  const at = useSignal(addressed());
  const hash = at.value > 0 ? `#${at.value}` : "";
  const go = (to: number) => {
    at.value = within(to);
  };
  const step = (by: number) => go(at.peek() + by);
  function leap(by: number) {
    let to = at.peek() + by;
    while (frames[to]?.played) to += by;
    go(to);
  }

  useEffect(() => {
    const { pathname } = location;
    const timer = setTimeout(() => {
      if (location.pathname === pathname) history.replaceState(null, "", pathname + hash);
    }, ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [hash]);

  useEffect(() => {
    function press(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = (event.target as Element).closest("input[type=text], select, dialog");
      if (!by || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      (event.shiftKey ? leap : step)(by);
    }
    const follow = () => go(addressed());
    addEventListener("keydown", press);
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("hashchange", follow);
    };
  }, [frames]);
  return { frames, at: at.value, hash, go, step, leap };
}
