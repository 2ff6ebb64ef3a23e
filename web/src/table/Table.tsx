import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Client } from "../connection/client";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { DealResult } from "../results/DealResult";
import { ScoreSheet } from "../results/ScoreSheet";
import { Dialog } from "../shell/Dialog";
import { storedInBrowser } from "../shell/storage";
import { Actions, PlacementChoice } from "./Actions";
import { Countdown } from "./Countdown";
import { Hand, SortButton } from "./Hand";
import { Log } from "./Log";
import { Melds } from "./Melds";
import { Notices, OpeningMeter } from "./Notices";
import { Piles } from "./Piles";
import { Prompt } from "./Prompt";
import { Seats } from "./Seats";
import { TableBar } from "./TableBar";
import { Turn } from "./turn";

const dealsSeen = storedInBrowser<{ table: string; deals: number }>("dealsSeen");

export function Table({ client, view }: { client: Client; view: View }) {
  const [turn] = useState(() => new Turn(client, view));
  useLayoutEffect(() => turn.follow(view), [turn, view]);
  const mine = view.turn === view.seat;
  return (
    <div class="table" data-version={view.version} aria-busy={turn.busy.value}>
      <TableBar client={client} view={view} />
      <main>
        <Seats view={view} />
        <div class="felt">
          <Melds turn={turn} />
          {client.wait.current.value && <p class="notice">{t("notice.waiting")}</p>}
          <Notices turn={turn} view={view} />
          <OpeningMeter turn={turn} />
        </div>
        <Piles turn={turn} view={view} />
        <aside class="sheet" aria-label={t("score.title")}>
          <ScoreSheet view={view} />
        </aside>
        <Log view={view} />
        <div class={`own ${mine ? "to-move" : ""}`}>
          <div class="guide">
            <Countdown clock={client.clock} view={view} />
            <Prompt turn={turn} view={view} />
            <SortButton turn={turn} />
          </div>
          <Hand turn={turn} />
          <Actions turn={turn} />
        </div>
      </main>
      <PlacementChoice turn={turn} />
      <FinishedDeal client={client} view={view} />
    </div>
  );
}

/** The next deal is already running behind it, so it keeps the countdown in sight. */
function FinishedDeal({ client, view }: { client: Client; view: View }) {
  const stored = dealsSeen.read();
  const seen = useSignal(stored?.table === view.table ? stored.deals : 0);
  const deals = view.scores.length;
  if (deals <= seen.value) return null;
  const close = () => {
    dealsSeen.write({ table: view.table, deals });
    seen.value = deals;
  };
  return (
    <Dialog title={t("deal.title", { deal: deals })} onClose={close}>
      <DealResult view={view} />
      <footer>
        <Countdown clock={client.clock} view={view} />
        <button type="button" class="primary" onClick={close}>
          {t("deal.continue")}
        </button>
      </footer>
    </Dialog>
  );
}
