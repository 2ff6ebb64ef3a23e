import { useLayoutEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import { dayOf } from "../../i18n/dates";
import { listOf } from "../../i18n/language";
import { path, replacePath } from "../../lib/route";
import type { Room } from "../../protocol/wire";
import { LinkButton, Message, Page, Pending, Slot, Tabs } from "../../ui";
import { handedOn, linkOf, useRoom } from "./followed-room";
import { Invite } from "./Invite";
import { t } from "./lazy-texts";
import { PastMatches } from "./PastMatches";
import { RoomSettings } from "./RoomSettings";
import { RoomTables } from "./RoomTables";
import { Score } from "./Score";

const TOLD_MS = 14 * 24 * 3_600_000;

export function RoomPage({ client, id }: { client: Client; id: string }) {
  const { room, isGone, isOutdated, take } = useRoom(client, id);
  // The address is the link, since that is what a member will copy and send on.
  useLayoutEffect(() => {
    const moves = room && path.peek() !== linkOf(room);
    handedOn.room = moves ? room : null;
    if (moves) replacePath(linkOf(room));
  }, [room?.code]);

  if (isGone) {
    return (
      <Message title={t("room.gone")} text={t("room.goneText")}>
        <LinkButton to="/play" label={t("match.leave")} primary />
      </Message>
    );
  }
  if (!room) return <Pending text={t("site.loading")} />;
  const shared = { client, room };
  const isAlone = room.members.length === 1;
  return (
    <Page title={room.name}>
      <Tabs player={client.player.value} />
      <div class="room-title">
        <h1>
          <bdi>{room.name}</bdi>
        </h1>
        <p class="aside">
          {isOutdated ? t("room.outdated") : hereText(room, client.player.value?.id)}
        </p>
      </div>
      <Slot name="beforeMatch" client={client} />
      {room.members.map(
        ({ player, nickname, moved_at }) =>
          moved_at &&
          client.clock.now() < moved_at + TOLD_MS && (
            <p key={player} class="notice" role="status">
              {t("room.moved", { nickname, day: dayOf(moved_at) })}
            </p>
          ),
      )}
      <div class="room">
        <div class="stack">
          {isAlone && <Invite room={room} />}
          <RoomTables {...shared} />
          <Slot name="talk" client={client} about={room.id} />
          <Score {...shared} />
          <Slot name="room" client={client} room={room.id} />
        </div>
        <div class="stack">
          <PastMatches {...shared} />
          {!isAlone && <Invite room={room} />}
          <RoomSettings {...shared} take={take} />
        </div>
      </div>
    </Page>
  );
}

function hereText({ members }: Room, me?: string): string {
  const here = members.filter(({ online, player }) => online && player !== me);
  const names = listOf(here.map(({ nickname }) => nickname));
  return here.length > 0 ? t("room.here", { names, count: here.length }) : t("room.nobodyHere");
}
