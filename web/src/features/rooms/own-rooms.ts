import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import { usePushes } from "../../connection/pushes";
import { storedInBrowser } from "../../lib/storage";
import type { RoomSummary } from "../../protocol/wire";

const EVERY_MS = 60_000;

/** The last list, so that the lobby's buttons do not move down when the answer comes. */
const remembered = storedInBrowser<{ player?: string; rooms: RoomSummary[] }>("rooms");

export function useOwnRooms(client: Client): readonly RoomSummary[] {
  const player = client.player.value?.id;
  const last = remembered.read();
  const rooms = useSignal(last && last.player === player ? last.rooms : []);

  async function ask() {
    const listed = (await client.request("list_rooms", {})).rooms;
    rooms.value = listed;
    const lasting = listed.map((room) => ({ ...room, filling: 0 }));
    remembered.write(listed.length > 0 ? { player, rooms: lasting } : null);
  }

  usePolling(client, { about: "rooms", every: rooms.value.length > 0 ? EVERY_MS : null }, ask);
  usePushes(client, (push) => push.type === "room_changed" && ask().catch(() => undefined));
  return rooms.value;
}
