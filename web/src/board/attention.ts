/** Calling a player who is not looking, and keeping the screen on for one who is. */

import { useEffect } from "preact/hooks";
import type { View } from "../protocol/wire";
import { chime } from "../ui/chime";
import { toMove } from "../ui/title";

export function useTurnCall(view: View): void {
  const mine = view.turn === view.seat;
  const turn = mine ? `${view.table} ${view.deal} ${view.turns}` : null;
  useEffect(() => {
    if (!turn) return;
    toMove.value = true;
    chime("turn");
    return () => {
      toMove.value = false;
    };
  }, [turn]);
}

/** A browser drops the lock whenever the page is hidden, and has none over plain HTTP. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    const acquire = () => {
      if (document.hidden) return;
      release();
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      release();
    };
  }, [wanted]);
}
