import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import { usePushes } from "../../connection/pushes";
import type { Room } from "../../protocol/wire";
import { isNotFound } from "./explain";

// Changes are pushed, but not who comes and goes.
const EVERY_MS = 15_000;

export const linkOf = (room: Room): string => `/parta/${room.code}`;

/** The room that is changing its address, so that its page is drawn again at once. */
export const handedOn: { room: Room | null } = { room: null };

export function useRoom(client: Client, id: string) {
  const room = useSignal(handedOn.room?.id === id ? handedOn.room : null);
  const isGone = useSignal(false);
  const isOutdated = useSignal(false);

  function take(answer: { room: Room }): void {
    if (answer.room.version >= (room.peek()?.version ?? 0)) room.value = answer.room;
    isGone.value = isOutdated.value = false;
  }

  async function ask() {
    try {
      take(await client.request("get_room", { room: id }));
    } catch (error) {
      if (!isNotFound(error)) throw error;
      isGone.value = true;
    }
  }

  const every = isGone.value ? null : EVERY_MS;
  usePolling(client, { about: id, every, lapsed: () => (isOutdated.value = true) }, ask);
  usePushes(
    client,
    (push) => push.type === "room_changed" && push.room === id && ask().catch(() => undefined),
  );
  return { room: room.value, isGone: isGone.value, isOutdated: isOutdated.value, take };
}
