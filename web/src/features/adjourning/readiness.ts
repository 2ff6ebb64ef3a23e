/** Who is ready to go on with an adjourned match, and the player's own wish to. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Refused } from "../../connection/connection";
import { Intent } from "../../connection/intent";
import { usePolling } from "../../connection/polling";
import { storedInTab } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { type TableProps, useAttempt } from "../../ui";
import { toResume } from "../../ui/Resuming";

// A player who drops off is no longer ready, and nothing is pushed then.
const EVERY_MS = 10_000;

/** Being ready ends with its connection. This outlives that, a reload and a change of page. */
const wish = storedInTab<string>("resuming");

export function useFreshView({ client, view: pushed }: TableProps): View {
  const asked = useSignal<View | null>(null);
  usePolling(client, { about: pushed.table, every: EVERY_MS }, async () => {
    asked.value = await client.sync(pushed.table);
  });
  return asked.value?.version === pushed.version ? asked.value : pushed;
}

/** While the component is shown, the wish is said again on each new connection. */
export function useReadiness({ client, view: { table, adjournment } }: TableProps) {
  const attempt = useAttempt();
  const occasion = `${table} ${adjournment?.since}`;
  const isOnline = client.connection.status.value === "online";

  async function resume(intent: Intent, lend?: true) {
    wish.write(occasion);
    try {
      await client.request("resume", { table, lend }, intent);
    } catch (error) {
      if (error instanceof Refused) wish.write(null); // It is not renewed unasked.
      throw error;
    }
  }

  async function withdraw(intent: Intent) {
    wish.write(null);
    await client.request("adjourn", { table }, intent);
  }

  useEffect(() => {
    if (toResume.peek() === table) wish.write(occasion);
    toResume.value = null;
  }, []);
  useEffect(() => {
    if (isOnline && wish.read() === occasion) void attempt.run(() => resume(new Intent(true)));
  }, [isOnline]);

  return { attempt, resume, withdraw };
}
