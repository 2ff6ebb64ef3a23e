import { useState } from "preact/hooks";
import type { Client } from "../connection/client";
import { isLive } from "../connection/tables";
import { t } from "../i18n/language";
import { type TableProps, useTitle } from "../ui";
import { Absence } from "./Absence";
import { Countdown, TimeWarning } from "./Countdown";
import { Hints } from "./hints";
import { TimeoutNotice } from "./Notices";
import { type Playback, usePlayback } from "./playback";
import { FinishedDeal } from "./results/FinishedDeal";
import { MatchResult } from "./results/MatchResult";
import { Table, useTurn } from "./Table";
import { TableBar } from "./TableBar";
import { useTurnAlert } from "./turn-alert";

/** One match from the player's seat. Its result waits until its last moves have been shown. */
export function Match({ client, view }: TableProps) {
  const playback = usePlayback(view);
  const shown = playback.shown.value;
  if (!isLive(shown)) return <MatchResult client={client} view={shown} />;
  return <LiveTable client={client} playback={playback} />;
}

function LiveTable({ client, playback }: { client: Client; playback: Playback }) {
  const turn = useTurn(client, playback.shown.value);
  const view = turn.view.value;
  const { clock } = client;
  useTitle(t("table.deal", { deal: view.deal }));
  useTurnAlert(view);
  const [hints] = useState(
    () => new Hints(turn, () => client.request("get_hint", { table: view.table })),
  );
  return (
    <>
      <Table
        turn={turn}
        playback={playback}
        bar={<TableBar client={client} view={view} />}
        hints={view.allows.includes("hints") ? hints : undefined}
        countdown={<Countdown clock={clock} view={view} />}
        notices={
          <>
            <Absence client={client} view={view} />
            <TimeoutNotice turn={turn} />
            <TimeWarning clock={clock} view={view} staged={turn.hasPlays.value} />
          </>
        }
      />
      <FinishedDeal clock={clock} view={view} />
    </>
  );
}
