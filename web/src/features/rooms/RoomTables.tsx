import { useLayoutEffect } from "preact/hooks";
import type { Intent } from "../../connection/intent";
import { dayOf } from "../../i18n/dates";
import { listOf } from "../../i18n/language";
import { go, tablePath } from "../../lib/route";
import type { FillingTable, OpenMatch, Room } from "../../protocol/wire";
import { rulesOf } from "../../rules/house-rules";
import { ActionButton, Failure, LinkButton, useAttempt } from "../../ui";
import { HouseRulesList } from "../../ui/HouseRules";
import { OpenMatchRow } from "../../ui/OpenMatchRow";
import { ResumeButton } from "../../ui/Resuming";
import { t } from "./lazy-texts";
import { nicknameIn, type RoomProps } from "./room-props";

const MOST_SEATS = 4;

/** The tables that are filling, being played or adjourned, and the way to a new one. */
export function RoomTables({ client, room }: RoomProps) {
  const attempt = useAttempt();
  const me = client.player.value?.id ?? "";
  const isBusy = client.wait.current.value !== null || client.tables.seated.value !== null;
  const isCalled = room.filling.some(({ code }) => code === client.call.value?.code);
  useLayoutEffect(() => {
    if (isCalled) client.call.value = null; // The table itself is on the screen.
  }, [isCalled]);

  async function open(intent: Intent) {
    // Whoever waits can start with fewer, or with computers.
    const seats = room.members.length > 1 ? Math.min(MOST_SEATS, room.members.length) : MOST_SEATS;
    await client.seekSeat("create_table", { seats, room: room.id }, intent);
    if (client.wait.current.peek()) go("/play");
  }

  return (
    <section class="panel" aria-label={t("room.tables")}>
      {room.filling.map((table) => (
        <Filling key={table.code} room={room} table={table} me={me} />
      ))}
      {!isBusy && (
        <ActionButton
          attempt={attempt}
          label={t(room.filling.length > 0 ? "room.another" : "room.play")}
          class={room.filling.length > 0 ? "" : "primary"}
          act={open}
        />
      )}
      <Failure attempt={attempt} />
      {room.tables.map((match) => (
        <OpenMatchRow key={match.table} match={match} note={strandedText(room, match)}>
          <Way match={match} me={me} />
        </OpenMatchRow>
      ))}
      <details class="room-rules">
        <summary>{t("room.rules")}</summary>
        <p class="aside">{t("room.rulesText")}</p>
        <HouseRulesList rules={rulesOf(room.rules)} heading="h2" />
      </details>
    </section>
  );
}

function Filling({ room, table, me }: { room: Room; table: FillingTable; me: string }) {
  const { code, seats, players, awaited } = table;
  const named = (ids: string[]) => listOf(ids.map((id) => nicknameIn(room, id) ?? ""));
  const isOthers = awaited.length >= seats - players.length && !awaited.includes(me);
  return (
    <div class="open-match">
      <p>
        <bdi>{named(players)}</bdi>
        <small>
          {awaited.length > 0
            ? t("room.rematchAwaits", { names: named(awaited) })
            : t("room.freeSeats", { count: seats - players.length })}
        </small>
      </p>
      {players.includes(me) ? (
        <LinkButton to="/play" label={t("room.toTable")} />
      ) : (
        <LinkButton
          to={`/join/${code}`}
          label={t(isOthers ? "room.stepIn" : "room.sit")}
          primary={!isOthers}
        />
      )}
    </div>
  );
}

/** A seat stays with the player who left the room, or whose nickname was moved. */
function strandedText(room: Room, { adjournment, players }: OpenMatch): string | undefined {
  const gone = players.filter(({ id, left }) => id && !left && !nicknameIn(room, id));
  if (!adjournment || gone.length === 0) return;
  const names = listOf(gone.map(({ name }) => name ?? ""));
  return t("room.stranded", { names, day: dayOf(adjournment.lend_from) });
}

function Way({ match: { table, players, adjournment }, me }: { match: OpenMatch; me: string }) {
  const isOwn = players.some(({ id, left }) => id === me && !left);
  if (adjournment) return isOwn ? <ResumeButton table={table} label={t("room.resume")} /> : null;
  return isOwn ? (
    <LinkButton to={tablePath(table)} label={t("room.toTable")} />
  ) : (
    <LinkButton to={`/watch/${table}`} label={t("watch.open")} />
  );
}
