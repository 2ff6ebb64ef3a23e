import { useState } from "preact/hooks";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import type { QueueSize } from "../../protocol/wire";

const POLL_MS = 8_000;

/** How many wait in each queue; null while that is not known. A change of `when` asks at once. */
export function useQueues(client: Client, when: string | null): readonly QueueSize[] | null {
  const [queues, setQueues] = useState<readonly QueueSize[] | null>(null);
  usePolling(client, { every: POLL_MS, about: when, lapsed: () => setQueues(null) }, async () =>
    setQueues((await client.request("get_lobby", {})).queues),
  );
  return queues;
}

/** The queues as one player finds them: without the bots that they would not meet. */
export const asMet = (queues: readonly QueueSize[], withBots: boolean): QueueSize[] =>
  queues.map((queue) => ({
    ...queue,
    waiting: queue.waiting - ((withBots ? queue.own_bots : queue.bots) ?? 0),
  }));

/** Whether allowing bots would add a player to that queue. */
export const hasBot = (queue: QueueSize | undefined): boolean =>
  (queue?.bots ?? 0) > (queue?.own_bots ?? 0);
