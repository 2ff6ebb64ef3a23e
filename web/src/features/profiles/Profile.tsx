import { useSignal } from "@preact/signals";
import { dayOf } from "../../i18n/dates";
import { locale } from "../../i18n/language";
import { tournamentPath } from "../../lib/route";
import type { ProfileReply, Tally, TournamentPlace } from "../../protocol/wire";
import { Link, Message, Page, PlayerName, Rating, Slot, Tabs } from "../../ui";
import { isMissing, More, usePages, useReader } from "../../ui/reading";
import type { ReaderProps } from "../feature";
import { AsOf, dated } from "./AsOf";
import { History } from "./History";
import { t } from "./lazy-texts";
import { RatingChart } from "./RatingChart";
import "./Profile.css";
import "./tables.css";

export function Profile(props: ReaderProps) {
  const refreshes = useSignal(0);
  return <Figures key={refreshes.value} {...props} refresh={() => refreshes.value++} />;
}

function Figures({ client, player: me, id, refresh }: ReaderProps & { refresh(): void }) {
  const reader = useReader(client);
  const reading = usePages((after) =>
    dated(client, reader.read("get_profile", { player: id, after })),
  );
  const [profile] = reading.pages;
  const places = reading.pages.flatMap((page) => page.places);
  if (isMissing(reading)) {
    return <Message title={t("profile.missing")} text={t("profile.missingText")} />;
  }
  return (
    <Page title={profile?.player.name ?? t("tabs.profile")}>
      <Tabs player={me} />
      {profile ? (
        <div class="profile stack">
          <div class="stack">
            <Standing profile={profile} at={profile.at} refresh={refresh} />
            <Slot name="profile" client={client} me={me} profile={profile} />
            {(places.length > 0 || reading.unfinished) && (
              <section class="panel">
                <h2>{t("profile.tournaments")}</h2>
                <ol class="rows">{places.map(placeRow)}</ol>
                <More of={reading} label={t("profile.morePlaces")} />
              </section>
            )}
          </div>
          <History
            reader={reader}
            player={id}
            own={me !== null && [id, profile.owner?.id].includes(me.id)}
          />
        </div>
      ) : (
        <More of={reading} />
      )}
    </Page>
  );
}

function Standing({ profile, ...read }: { profile: ProfileReply; at: number; refresh(): void }) {
  const { player, owner, ratings, played, practised, opponents_needed: needed = 0 } = profile;
  return (
    <section class="panel">
      <div class="nameplate">
        <h1>
          <PlayerName player={{ ...player, id: null }} />
        </h1>
        <Rating of={player} />
      </div>
      <p class="aside">
        {owner && (
          <>
            {t("profile.owner")} <PlayerName player={owner} /> ·{" "}
          </>
        )}
        {t("profile.rated", { count: player.rated_matches })}{" "}
        {player.provisional
          ? t("profile.provisional")
          : needed > 0 && t("profile.needs", { count: needed })}
      </p>
      {ratings.length > 0 && <RatingChart points={ratings} />}
      <table class="tallies">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("profile.matches")}</th>
            <th scope="col">{t("profile.wins")}</th>
            <th scope="col">{t("profile.penalty")}</th>
          </tr>
        </thead>
        <tbody>
          <TallyRow name={t("profile.played")} tally={played} />
          <TallyRow name={t("profile.practised")} tally={practised} />
        </tbody>
      </table>
      <AsOf {...read} />
    </section>
  );
}

function TallyRow({ name, tally }: { name: string; tally: Tally }) {
  const { matches, wins, penalty_per_deal } = tally;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{matches}</td>
      <td>
        {wins} {matches > 0 && <small>{t("profile.share", { share: wins / matches })}</small>}
      </td>
      <td>{penalty_per_deal?.toLocaleString(locale(), { maximumFractionDigits: 1 }) ?? "–"}</td>
    </tr>
  );
}

function placeRow({ tournament, name, finished_at, place, entrants, points }: TournamentPlace) {
  const row = (
    <>
      <b class={`place ${place === 1 ? "first" : ""}`}>{t("match.place", { place })}</b>
      <span>
        <bdi>{name ?? t("profile.unlisted")}</bdi>
        <small>
          <span>{dayOf(finished_at)}</span> <span>{t("lobby.players", { count: entrants })}</span>{" "}
          <span>{t("profile.points", { points })}</span>
        </small>
      </span>
    </>
  );
  return (
    <li key={`${tournament} ${finished_at}`}>
      {tournament ? <Link to={tournamentPath(tournament)}>{row}</Link> : <div>{row}</div>}
    </li>
  );
}
