import { useSignal } from "@preact/signals";
import type { ServerClock } from "../connection/server-clock";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { Dialog } from "../shell/Dialog";
import { storedInBrowser } from "../shell/storage";
import { Countdown } from "../table/Countdown";
import { nameOf } from "../table/players";
import { DealResult } from "./DealResult";

const dealsSeen = storedInBrowser<{ table: string; deals: number }>("dealsSeen");

/** The next deal is already running behind it, so it keeps the countdown in sight. */
export function FinishedDeal({ clock, view }: { clock: ServerClock; view: View }) {
  const stored = dealsSeen.read();
  const seen = useSignal(stored?.table === view.table ? stored.deals : 0);
  const deals = view.scores.length;
  if (deals <= seen.value) return null;
  const close = () => {
    dealsSeen.write({ table: view.table, deals });
    seen.value = deals;
  };
  const name = nameOf(view.players[view.turn ?? 0]);
  return (
    <Dialog title={t("deal.title", { deal: deals })} onClose={close}>
      <DealResult view={view} />
      <footer>
        <Countdown clock={clock} view={view} />
        <small role="status">
          {view.turn === view.seat ? `${t("site.yourTurn")}.` : t("prompt.theirs", { name })}
        </small>
        <button type="button" class="primary" onClick={close}>
          {t("deal.continue")}
        </button>
      </footer>
    </Dialog>
  );
}
