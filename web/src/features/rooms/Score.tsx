import { useSignal } from "@preact/signals";
import { dayOf } from "../../i18n/dates";
import type { Member, RoomStanding } from "../../protocol/wire";
import { Button, Dialog, Marks } from "../../ui";
import { More, usePages, useReader } from "../../ui/reading";
import { t } from "./lazy-texts";
import type { RoomProps } from "./room-props";

export function Score({ client, room }: RoomProps) {
  const showsPast = useSignal(false);
  return (
    <section class="panel" aria-label={t("room.score")}>
      <h2>{t("room.score")}</h2>
      <Standings
        caption={t("room.since", { day: dayOf(room.score_since) })}
        rows={room.members}
        host={room.host}
      />
      <Button label={t("room.pastScores")} class="link" onClick={() => (showsPast.value = true)} />
      {showsPast.value && (
        <Dialog title={t("room.pastScores")} onClose={() => (showsPast.value = false)}>
          <PastScores client={client} room={room} />
        </Dialog>
      )}
    </section>
  );
}

function PastScores({ client, room }: RoomProps) {
  const reader = useReader(client);
  const reading = usePages((after) => reader.read("get_past_scores", { room: room.id, after }));
  const scores = reading.pages.flatMap((page) => page.scores);
  return (
    <>
      {scores.length === 0 && !reading.unfinished && <p>{t("room.noPastScores")}</p>}
      {scores.map(({ since, until, standings }) => (
        <Standings key={until} caption={`${dayOf(since)} – ${dayOf(until)}`} rows={standings} />
      ))}
      <More of={reading} label={t("room.more")} />
    </>
  );
}

function Standings(props: { caption: string; rows: (Member | RoomStanding)[]; host?: string }) {
  const ranked = [...props.rows].sort(
    (a, b) => b.wins - a.wins || (a.wins ? a.matches - b.matches : b.matches - a.matches),
  );
  return (
    <table class="room-score">
      <caption>{props.caption}</caption>
      <thead>
        <tr>
          <th scope="col">{t("room.who")}</th>
          <th scope="col">{t("room.wins")}</th>
          <th scope="col">{t("room.matches")}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map((row) => (
          <tr key={row.player}>
            <th scope="row">
              <bdi>{row.nickname}</bdi>{" "}
              {"kind" in row && <Marks player={{ kind: row.kind, guest: row.guest }} />}{" "}
              {row.player === props.host && <small>{t("room.host")}</small>}
            </th>
            <td>
              <b>{row.wins}</b>
            </td>
            <td>{row.matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
