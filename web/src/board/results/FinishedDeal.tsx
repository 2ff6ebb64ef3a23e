import { useSignal } from "@preact/signals";
import type { ServerClock } from "../../connection/server-clock";
import { t } from "../../i18n/language";
import { storedInBrowser } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { ahead, Dialog, lazyPart } from "../../ui";
import { DealResult } from "./DealResult";
import { TurnFooter } from "./TurnFooter";

const dealsSeen = storedInBrowser<{ table: string; deals: number }>("dealsSeen");
const GoingOut = ahead(lazyPart(async () => (await import("./later")).GoingOut));

interface Props {
  clock: ServerClock;
  view: View;
  /** The last deal that ended before the player's eyes. */
  witnessed: number | null;
}

/** The next deal is already running behind it, so it keeps the countdown in sight. */
export function FinishedDeal({ clock, view, witnessed }: Props) {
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
      {witnessed === deals && <GoingOut key={deals} view={view} />}
      <DealResult view={view} />
      <TurnFooter clock={clock} view={view} onClose={close} />
    </Dialog>
  );
}
