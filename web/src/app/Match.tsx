import { useLayoutEffect, useState } from "preact/hooks";
import { Absence } from "../board/Absence";
import { Countdown, TimeWarning } from "../board/Countdown";
import { Hints } from "../board/hints";
import { TimeoutNotice } from "../board/Notices";
import { type Playback, usePlayback } from "../board/playback";
import { FinishedDeal } from "../board/results/FinishedDeal";
import { MatchResult } from "../board/results/MatchResult";
import { Table, useTurn } from "../board/Table";
import { TableBar } from "../board/TableBar";
import { useTurnAlert } from "../board/turn-alert";
import type { Client } from "../connection/client";
import { isLive } from "../connection/tables";
import { rememberCommitment } from "../features/replays/seen-commitments";
import { useRoundAlert } from "../features/tournaments/AtTable";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { useTitle } from "../ui/title";

/** One match from the player's seat. Its result waits until its last moves have been shown. */
export function Match({ client, view }: { client: Client; view: View }) {
  const playback = usePlayback(view);
  const shown = playback.shown.value;
  if (!isLive(shown)) return <MatchResult client={client} view={shown} />;
  return <LiveTable client={client} playback={playback} />;
}

function LiveTable({ client, playback }: { client: Client; playback: Playback }) {
  const turn = useTurn(client, playback.shown.value);
  const view = turn.view.value;
  const { clock } = client;
  useTitle(useRoundAlert(view) ?? t("table.deal", { deal: view.deal }));
  useTurnAlert(view);
  const [hints] = useState(() => new Hints(turn, () => client.hint(view.table)));
  useLayoutEffect(() => rememberCommitment(view), [view.table]);
  const note = client.wait.current.value ? t("notice.waiting") : undefined;
  return (
    <>
      <Table
        turn={turn}
        playback={playback}
        bar={
          <TableBar
            clock={clock}
            view={view}
            note={note}
            resign={() => client.resign(view.table)}
          />
        }
        hints={view.kind === "practice" ? hints : undefined}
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
