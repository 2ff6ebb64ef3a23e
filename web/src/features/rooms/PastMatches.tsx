import { minuteOf } from "../../i18n/dates";
import { matchPath } from "../../lib/route";
import type { MatchSummary, Room } from "../../protocol/wire";
import { Link, PlayerName } from "../../ui";
import { More, usePages, useReader } from "../../ui/reading";
import { t } from "./lazy-texts";
import { nicknameIn, type RoomProps } from "./room-props";

export function PastMatches({ client, room }: RoomProps) {
  // One of these changes whenever a match ends, and the list is then read afresh.
  const tables = room.tables.map(({ table }) => table);
  const state = String([...tables, ...room.members.map(({ matches }) => matches)]);
  return (
    <section class="panel" aria-label={t("room.past")}>
      <h2>{t("room.past")}</h2>
      <List key={state} client={client} room={room} />
    </section>
  );
}

function List({ client, room }: RoomProps) {
  const reader = useReader(client);
  const reading = usePages((after) => reader.read("get_room_matches", { room: room.id, after }));
  const matches = reading.pages.flatMap((page) => page.matches);
  return (
    <>
      {matches.length === 0 && !reading.unfinished && <p class="aside">{t("room.noPast")}</p>}
      {matches.length > 0 && (
        <ol class="room-matches">
          {matches.map((match) => (
            <Row key={match.table} match={match} room={room} />
          ))}
        </ol>
      )}
      <More of={reading} label={t("room.more")} />
    </>
  );
}

function Row({ match, room }: { match: MatchSummary; room: Room }) {
  const ranked = [...match.players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <li>
      <Link to={matchPath(match.table)}>
        {ranked.map((player, at) => [
          at > 0 && ", ",
          <span key={at} class={player.place === 1 ? "winner" : ""}>
            <PlayerName player={{ ...player, id: null, nickname: nicknameIn(room, player.id) }} />
            {`\u00a0(${player.left ? t("room.resigned") : player.total})`}
          </span>,
        ])}
        <small>
          {minuteOf(match.finished_at)} · {t(ranked[0]?.place ? "room.replay" : "room.unfinished")}
        </small>
      </Link>
    </li>
  );
}
