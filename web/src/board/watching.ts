import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Client } from "../connection/client";
import { steadyNow } from "../lib/steady-time";

// A page that is back greets the server, and hears what it missed in the answer or just after.
const GREETING_MS = 5_000;
const AFTER_GREETING_MS = 500;

/** Tells whether a view that comes now is happening before the player's eyes, or is catching up. */
export function useWatching({ connection, player }: Client): () => boolean {
  const from = useRef(0);
  useLayoutEffect(() => {
    const interrupt = () => {
      from.current = steadyNow() + GREETING_MS;
    };
    document.addEventListener("visibilitychange", interrupt);
    let wasOnline = true;
    const stop = effect(() => {
      // Each greeting sets the player anew.
      const isOnline = connection.status.value === "online" && player.value !== null;
      if (!wasOnline) interrupt();
      if (isOnline) from.current = Math.min(from.current, steadyNow() + AFTER_GREETING_MS);
      wasOnline = isOnline;
    });
    return () => {
      document.removeEventListener("visibilitychange", interrupt);
      stop();
    };
  }, [connection, player]);
  return () => !document.hidden && steadyNow() >= from.current;
}
