import { useLayoutEffect, useRef } from "preact/hooks";
import type { Push } from "../protocol/wire";
import type { Client } from "./client";

/** Any push can be lost, so whoever listens also asks again after a reconnection. */
export function usePushes(client: Client, hear: (push: Push) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    const listener = (push: Push) => latest.current(push);
    client.listeners.add(listener);
    return () => void client.listeners.delete(listener);
  }, [client]);
}
