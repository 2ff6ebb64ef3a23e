import { useEffect, useState } from "preact/hooks";
import type { Player } from "../../protocol/wire";
import { failureText, LinkButton, Message, Page, Pending, Tabs, useWakeLock } from "../../ui";
import type { ReaderProps } from "../feature";
import { noteToldOfCancelling } from "./Cancelled";
import { forgetCalendar } from "./calendar";
import { Details } from "./Details";
import { Entry } from "./Entry";
import { formatText } from "./Listing";
import { t } from "./lazy-texts";
import { noteStart } from "./MovedEarlier";
import { Organising } from "./Organising";
import { Outdated } from "./Outdated";
import { Podium } from "./Podium";
import { Progress } from "./Progress";
import { isLively, type TournamentProps, useRound, useTournament } from "./polling";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";
import "./TournamentPage.css";

export function TournamentPage({ client, player, id }: ReaderProps) {
  const [offset, setOffset] = useState(0);
  const { known, failure, page, accept, outdated } = useTournament(client, id, offset);
  useEffect(forgetCalendar, []);
  if (known) {
    const shared = { client, tournament: known.tournament, page, accept };
    return (
      <Shown
        shared={shared}
        player={player}
        offset={known.offset}
        outdated={outdated}
        turnTo={setOffset}
      />
    );
  }
  if (!failure) return <Pending text={t("site.loading")} />;
  const unknown = ["not_found", "bad_request"].includes(failure.refusal.code);
  return (
    <Message
      title={t(unknown ? "tournament.notFound" : "site.notLoaded")}
      text={unknown ? t("site.notFoundText") : failureText(failure)}
    >
      <LinkButton to="/tournaments" label={t("tournaments.all")} primary />
    </Message>
  );
}

function Shown(props: {
  shared: TournamentProps;
  player: Player | null;
  offset: number;
  outdated: boolean;
  turnTo(to: number): void;
}) {
  const { shared, player, offset, outdated, turnTo } = props;
  const { client, tournament } = shared;
  // Null follows the latest round.
  const [chosen, choose] = useState<{ round: number; offset: number } | null>(null);
  const wanted = chosen ?? { round: tournament.round, offset: 0 };
  const tables = useRound(client, tournament, wanted.round, wanted.offset);
  // The player's own table is in any page of the latest round, which may not be the one shown.
  const elsewhere = wanted.round !== tournament.round;
  const latest = useRound(client, tournament, elsewhere ? tournament.round : 0, 0);
  useWakeLock(tournament.entered && isLively(tournament, tournament.now));
  const you = player?.id;
  useEffect(() => {
    if (you && tournament.status === "cancelled") noteToldOfCancelling(you, tournament.id);
  }, [tournament.status, tournament.id, you]);
  useEffect(() => {
    if (you && tournament.entered) noteStart(you, tournament, tournament.now);
  }, [tournament, you]);
  return (
    <Page title={tournament.name}>
      <Tabs player={player} />
      <div class="tournament stack">
        <header class="panel">
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          <p class="aside">{formatText(tournament)}</p>
          {outdated && <Outdated since={tournament.now} />}
          <Progress clock={client.clock} tournament={tournament} outdated={outdated} />
          {tournament.status === "finished" && <Podium {...shared} />}
          <Entry {...shared} table={(elsewhere ? latest : tables)?.yours} />
        </header>
        <div class="side stack">
          {tournament.organiser === you && <Organising {...shared} />}
          <Details tournament={tournament} />
        </div>
        <div class="course stack">
          <Standings client={client} tournament={tournament} offset={offset} turnTo={turnTo} />
          {tournament.round > 0 && (
            <Rounds
              latest={tournament.round}
              round={wanted.round}
              shown={tables}
              you={you}
              turnTo={(round, to) =>
                choose(round === tournament.round && to === 0 ? null : { round, offset: to })
              }
            />
          )}
        </div>
      </div>
    </Page>
  );
}
