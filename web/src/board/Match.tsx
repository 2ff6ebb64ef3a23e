import { useState } from "preact/hooks";
import type { Client } from "../connection/client";
import { isAway, isLive } from "../connection/tables";
import { t } from "../i18n/language";
import type { LoggedMove, MovesReply } from "../protocol/wire";
import { ahead, lazy, Slot, type TableProps, useFetchAhead, useTitle } from "../ui";
import { Absence } from "./Absence";
import { Countdown, TimeWarning } from "./Countdown";
import { Hints } from "./hints";
import { type MoveRecord, useMoveRecord } from "./move-record";
import { Outdated, useOutdated } from "./outdated";
import { SummaryDialog, SummaryNotice } from "./PlayedForYou";
import { type Playback, usePlayback } from "./playback";
import { FinishedDeal } from "./results/FinishedDeal";
import { isBrief, useSummary } from "./summary";
import { Table, useTurn } from "./Table";
import { TableBar } from "./TableBar";
import { useTurnAlert } from "./turn-alert";
import { useWatching } from "./watching";

const MatchResult = ahead(lazy(async () => (await import("./results/later")).MatchResult));

/** One match from the player's seat. Its result waits until its last moves have been shown. */
export function Match({ client, view }: TableProps) {
  const playback = usePlayback(view, useWatching(client));
  const record = useMoveRecord(view, (deal) => readDeal(client, view.table, deal));
  const shown = playback.shown.value;
  if (isAway(shown)) return <Slot name="awayFromTable" client={client} view={shown} />;
  if (!isLive(shown))
    return (
      <MatchResult client={client} view={shown} record={record} witnessed={playback.witnessedEnd} />
    );
  return <LiveTable client={client} playback={playback} record={record} />;
}

/** Not through `Reader`, whose pace is for downloads: the player's clock may be running. */
async function readDeal(client: Client, table: string, deal: number): Promise<LoggedMove[]> {
  const moves: LoggedMove[] = [];
  let after: string | null = null;
  do {
    const page: MovesReply = await client.request("get_moves", { table, deal, after });
    moves.push(...page.moves);
    after = page.next;
  } while (after !== null);
  return moves;
}

function LiveTable(props: { client: Client; playback: Playback; record: MoveRecord }) {
  const { client, playback, record } = props;
  const turn = useTurn(client, playback.shown.value);
  const view = turn.view.value;
  const known = turn.known.value;
  const { clock } = client;
  useTitle(t("table.deal", { deal: view.deal }));
  useTurnAlert(view);
  useFetchAhead(known, client.connection.status.value === "online");
  const [hints] = useState(
    () => new Hints(turn, () => client.request("get_hint", { table: view.table })),
  );
  const summary = useSummary(record, view);
  const outdated = useOutdated(client, view);
  return (
    <Outdated.Provider value={outdated}>
      <Table
        turn={turn}
        playback={playback}
        record={record}
        bar={<TableBar client={client} view={known} />}
        hints={view.allows.includes("hints") ? hints : undefined}
        countdown={<Countdown clock={clock} view={view} />}
        notices={
          <>
            <Absence client={client} view={view} />
            {summary && isBrief(summary) && <SummaryNotice summary={summary} />}
            <TimeWarning clock={clock} view={view} staged={turn.hasPlays.value} />
            <Slot name="tableNotes" client={client} view={view} />
          </>
        }
      />
      {/* One dialog at a time, and first the one that explains the other. */}
      {summary && !isBrief(summary) ? (
        <SummaryDialog summary={summary} clock={clock} />
      ) : (
        record.state.value !== "reading" && (
          <FinishedDeal clock={clock} view={view} witnessed={playback.witnessedDeal} />
        )
      )}
    </Outdated.Provider>
  );
}
