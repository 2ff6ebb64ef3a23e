import { useEffect, useState } from "preact/hooks";
import type { Client } from "../connection/client";
import type { QueueSize } from "../protocol/wire";

// Every call costs the operator money, so nobody asks who is not looking.
const POLL_MS = 8_000;
const UNATTENDED_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "visibilitychange"];

/** How many wait in each queue; null while that is not known. A change of `when` asks at once. */
export function useQueues(client: Client, when: unknown): readonly QueueSize[] | null {
  const [queues, setQueues] = useState<readonly QueueSize[] | null>(null);
  const online = client.connection.status.value === "online";
  useEffect(() => {
    if (!online || when === null) return;
    let attendedAt = Date.now();
    const attend = () => {
      attendedAt = Date.now();
    };
    const ask = () => {
      if (document.hidden || Date.now() - attendedAt > UNATTENDED_MS) setQueues(null);
      else client.queues().then(setQueues, () => setQueues(null));
    };
    ask();
    const timer = setInterval(ask, POLL_MS);
    for (const sign of SIGNS_OF_LIFE) document.addEventListener(sign, attend);
    return () => {
      clearInterval(timer);
      for (const sign of SIGNS_OF_LIFE) document.removeEventListener(sign, attend);
    };
  }, [client, online, when]);
  return queues;
}
