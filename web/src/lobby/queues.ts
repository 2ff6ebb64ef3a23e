import { useState } from "preact/hooks";
import type { Client } from "../connection/client";
import { usePolling } from "../connection/polling";
import type { QueueSize } from "../protocol/wire";

const POLL_MS = 8_000;

/** How many wait in each queue; null while that is not known. A change of `when` asks at once. */
export function useQueues(client: Client, when: string | null): readonly QueueSize[] | null {
  const [queues, setQueues] = useState<readonly QueueSize[] | null>(null);
  usePolling(client, { every: POLL_MS, about: when, lapsed: () => setQueues(null) }, async () =>
    setQueues(await client.queues()),
  );
  return queues;
}
