import { useLayoutEffect } from "preact/hooks";
import { LIMITS } from "../../protocol/limits";
import type { View } from "../../protocol/wire";
import { LinkButton, Page, Slot, type TableProps, useWakeLock } from "../../ui";
import type { MoveRecord } from "../move-record";
import { useSummary } from "../summary";
import { SummaryPanel } from "./AwayAccount";
import { DealHands } from "./DealHands";
import { endingText } from "./ending";
import { t } from "./lazy-texts";
import { Winning } from "./Moment";
import { Places } from "./Places";
import { ScoreSheet } from "./ScoreSheet";

interface Props extends TableProps {
  record: MoveRecord;
  /** Whether it ended before the player's eyes. */
  witnessed: boolean;
}

/** For a finished table, and for one that goes on without a player who left it. */
export function MatchResult({ client, view, record, witnessed }: Props) {
  // Once it has been shown, the player is no longer taken to this result unasked.
  useLayoutEffect(() => client.tables.dismiss(view.table), [client, view.table]);
  useWakeLock(client.wait.current.value !== null);
  const me = view.players[view.seat];
  const summary = useSummary(record, view);
  const playedOut = ["target", "deals", "time", "overtime"].includes(view.ending ?? "");
  const headline = headlineOf(view);
  return (
    <Page title={t(headline)}>
      <section class="panel result">
        {witnessed && headline === "match.won" ? <Winning view={view} /> : <h1>{t(headline)}</h1>}
        {me?.left && me.timeouts >= LIMITS.most_timeouts && <p>{t("match.timedOut")}</p>}
        <p class="aside">{endingText(view)}</p>
        <Places players={view.players} own={view.seat} />
        {view.rated && !view.ending && <p class="aside">{t("rating.later")}</p>}
        <Slot name="matchResult" client={client} view={view} />
        <LinkButton to="/play" label={t("match.leave")} />
      </section>
      {summary && <SummaryPanel summary={summary} />}
      {playedOut && (
        <section class="panel result">
          <h2>{t("deal.title", { deal: view.scores.length })}</h2>
          <DealHands view={view} />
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

function headlineOf(view: View) {
  const me = view.players[view.seat];
  if (me?.left) return "match.youLeft";
  if (me?.place !== 1) return "match.over";
  return view.players.filter(({ place }) => place === 1).length > 1 ? "match.shared" : "match.won";
}
