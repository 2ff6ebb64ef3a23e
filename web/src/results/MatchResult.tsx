import { useLayoutEffect } from "preact/hooks";
import type { Client } from "../connection/client";
import { type Key, t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { Link } from "../shell/Link";
import { Page } from "../shell/Page";
import { useWakeLock } from "../table/attention";
import { nameOf } from "../table/players";
import { Again } from "./Again";
import { DealResult } from "./DealResult";
import { ScoreSheet } from "./ScoreSheet";

const MOST_TIMEOUTS = 3;

/** For a finished table, and for one that goes on without a player who left it. */
export function MatchResult({ client, view }: { client: Client; view: View }) {
  // From here on only its address leads to this result.
  useLayoutEffect(() => client.tables.dismiss(view.table), [client, view.table]);
  useWakeLock(client.wait.current.value !== null);
  const me = view.players[view.seat];
  const ranked = view.players
    .map((player, seat) => ({ player, seat }))
    .sort((a, b) => (a.player.place ?? 0) - (b.player.place ?? 0));
  const playedOut = ["target", "deals", "time"].includes(view.ending ?? "");
  return (
    <Page title={t(headlineOf(view))}>
      <section class="panel result">
        <h1>{t(headlineOf(view))}</h1>
        {me?.left && me.timeouts >= MOST_TIMEOUTS && <p>{t("match.timedOut")}</p>}
        <p class="aside">{t(view.ending ? `match.ending.${view.ending}` : "match.goesOn")}</p>
        <ol class="places" aria-label={t("match.places")}>
          {ranked.map(({ player, seat }) => (
            <li key={seat} class={player.place === 1 ? "first" : ""}>
              {player.place !== null && <b>{t("match.place", { place: player.place })}</b>}
              <span class="who">
                <bdi>{nameOf(player)}</bdi>
                {seat === view.seat && <small> · {t("seat.you")}</small>}
                {player.left && <small> · {t("seat.left")}</small>}
              </span>
              <span>{t("seat.total", { total: player.total })}</span>
            </li>
          ))}
        </ol>
        <Again client={client} view={view} />
        <Link to="/play" class="button">
          {t("match.leave")}
        </Link>
      </section>
      {playedOut && (
        <section class="panel result">
          <h2>{t("deal.title", { deal: view.scores.length })}</h2>
          <DealResult view={view} />
        </section>
      )}
      {view.scores.length > 0 && (
        <section class="panel result">
          <h2>{t("score.title")}</h2>
          <ScoreSheet view={view} />
        </section>
      )}
    </Page>
  );
}

function headlineOf(view: View): Key {
  const me = view.players[view.seat];
  if (me?.left) return "match.youLeft";
  return me?.place === 1 ? "match.won" : "match.over";
}
