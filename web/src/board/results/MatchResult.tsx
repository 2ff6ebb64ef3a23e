import { useLayoutEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import { type Key, t } from "../../i18n/language";
import { LIMITS } from "../../protocol/limits";
import type { View } from "../../protocol/wire";
import { Link } from "../../ui/Link";
import { Page } from "../../ui/Page";
import { Slot } from "../../ui/Slot";
import { useWakeLock } from "../../ui/wake-lock";
import { DealResult } from "./DealResult";
import { Places } from "./Places";
import { ScoreSheet } from "./ScoreSheet";

/** For a finished table, and for one that goes on without a player who left it. */
export function MatchResult({ client, view }: { client: Client; view: View }) {
  // Once it has been shown, the player is no longer taken to this result unasked.
  useLayoutEffect(() => client.tables.dismiss(view.table), [client, view.table]);
  useWakeLock(client.wait.current.value !== null);
  const me = view.players[view.seat];
  const playedOut = ["target", "deals", "time"].includes(view.ending ?? "");
  return (
    <Page title={t(headlineOf(view))}>
      <section class="panel result">
        <h1>{t(headlineOf(view))}</h1>
        {me?.left && me.timeouts >= LIMITS.most_timeouts && <p>{t("match.timedOut")}</p>}
        <p class="aside">{t(view.ending ? `match.ending.${view.ending}` : "match.goesOn")}</p>
        <Places players={view.players} own={view.seat} />
        {view.rated && !view.ending && <p class="aside">{t("rating.later")}</p>}
        <Slot name="matchResult" client={client} view={view} />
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
