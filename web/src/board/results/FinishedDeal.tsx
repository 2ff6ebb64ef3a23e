import { useSignal } from "@preact/signals";
import type { ServerClock } from "../../connection/server-clock";
import { t } from "../../i18n/language";
import { storedInBrowser } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { Dialog } from "../../ui";
import { DealResult } from "./DealResult";
import { TurnFooter } from "./TurnFooter";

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
  return (
    <Dialog title={t("deal.title", { deal: deals })} onClose={close}>
      <DealResult view={view} />
      <TurnFooter clock={clock} view={view} onClose={close} />
    </Dialog>
  );
}
