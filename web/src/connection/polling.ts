/** Asking again and again about what is not pushed. Every call costs, so nobody asks unseen. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Client } from "./client";
import { Refused } from "./connection";

const TICK_MS = 500;
const RETRY_MS = 8_000;
const UNATTENDED_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "visibilitychange"];

interface Poll {
  /** The pause after an answer, in milliseconds; null asks no more. */
  every: number | null;
  /** A change of it asks at once; null asks nothing. */
  about: string | null;
  /** Whether to go on without any input, as for standings on a club's wall. */
  watched?(): boolean;
  /** The last answer is out of date, and no new one has come. */
  lapsed?(): void;
}

/** `ask` learns from `isWanted` whether its answer is still about what is shown. */
export function usePolling(
  client: Client,
  poll: Poll,
  ask: (isWanted: () => boolean) => Promise<unknown>,
): void {
  const online = client.connection.status.value === "online";
  const latest = useRef({ ...poll, ask });
  useLayoutEffect(() => {
    latest.current = { ...poll, ask };
  });
  useEffect(() => {
    if (!online || poll.about === null) return;
    let [wanted, asking] = [true, false];
    let attendedAt = Date.now();
    let answeredAt: number | null = null;
    let notBefore = 0;
    const attend = () => {
      attendedAt = Date.now();
    };
    async function tick() {
      const { every, watched, lapsed, ask } = latest.current;
      const now = Date.now();
      const due = answeredAt === null || (every !== null && now >= answeredAt + every);
      const unseen = document.hidden || (!watched?.() && now - attendedAt > UNATTENDED_MS);
      if (due && unseen) lapsed?.();
      if (asking || !due || unseen || now < notBefore) return;
      asking = true;
      try {
        await ask(() => wanted);
        answeredAt = Date.now();
      } catch (error) {
        lapsed?.();
        const seconds = error instanceof Refused ? error.refusal.retry_after : undefined;
        notBefore = Date.now() + Math.max(RETRY_MS, 1000 * (seconds ?? 0));
      }
      asking = false;
    }
    void tick();
    const timer = setInterval(tick, TICK_MS);
    for (const sign of SIGNS_OF_LIFE) document.addEventListener(sign, attend);
    return () => {
      wanted = false;
      clearInterval(timer);
      for (const sign of SIGNS_OF_LIFE) document.removeEventListener(sign, attend);
    };
  }, [client, online, poll.about]);
}
