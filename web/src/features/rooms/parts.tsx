/** All that rooms add to other screens, fetched as one file. */
import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePushes } from "../../connection/pushes";
import { blocksOtherPlay } from "../../connection/tables";
import { listOf } from "../../i18n/language";
import { go, roomPath } from "../../lib/route";
import type { View, WatchersPush } from "../../protocol/wire";
import { LinkButton, type TableProps } from "../../ui";
import { Call, MissedCall } from "./Call";
import { isNotFound } from "./explain";
import { NewRoom, OwnRooms } from "./InLobby";
import { t } from "./lazy-texts";
import "./Rooms.css";

export function Part({ client, view, name }: { client: Client; view?: View; name?: string }) {
  if (name === "lobbyTop") return <OwnRooms client={client} />;
  if (name === "lobby") return <NewRoom client={client} />;
  if (name === "beforeMatch") return <Removal client={client} />;
  if (!view) return <Call client={client} />;
  if (name !== "tableBar") {
    return view.room ? <LinkButton to={roomPath(view.room)} label={t("room.back")} /> : null;
  }
  if (blocksOtherPlay(view)) return <Watchers client={client} view={view} />;
  return client.call.value ? <Call client={client} isBrief /> : <MissedCall client={client} />;
}

/** The server ends the wait of a member who is removed, and says only that the room changed. */
function Removal({ client }: { client: Client }) {
  usePushes(client, async (push) => {
    const waiting = client.wait.current.peek();
    if (push.type !== "room_changed" || waiting?.kind !== "table") return;
    if (waiting.room !== push.room) return;
    const failure = await client.request("get_room", { room: push.room }).catch((error) => error);
    if (!isNotFound(failure)) return;
    client.wait.set(null);
    go(roomPath(push.room));
  });
  return null;
}

function Watchers({ client, view }: TableProps) {
  const pushed = useSignal<WatchersPush | null>(null);
  usePushes(client, (push) => {
    const isOurs = push.type === "watchers" && push.table === view.table;
    if (isOurs && push.now >= (pushed.peek()?.now ?? 0)) pushed.value = push;
  });
  const watchers = (pushed.value && pushed.value.now >= view.now ? pushed.value : view).watchers;
  if (!watchers?.length) return null;
  const names = listOf(watchers.map(({ nickname }) => nickname));
  return (
    <p class="note watchers" role="status" title={names}>
      {t("watch.watchers", { names, count: watchers.length })}
    </p>
  );
}
