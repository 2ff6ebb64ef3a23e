import type { ServerClock } from "../connection/server-clock";
import { t } from "../i18n/language";
import { ahead, cardsSpoken, cardsText, Dialog, lazyContent } from "../ui";
import { Notice } from "./Notices";
import { TurnFooter } from "./results/TurnFooter";
import { costOf, type Spell, type Summary, stagedText, turnText } from "./summary";

const AwayAccount = ahead(lazyContent(async () => (await import("./results/later")).AwayAccount));

export function SummaryNotice({ summary }: { summary: Summary }) {
  const told = (spell: Spell) =>
    [...summary.turns.map((turn) => turnText(turn, spell)), stagedText(summary, spell)]
      .concat(costOf(summary.view))
      .filter(Boolean)
      .join(" ");
  return <Notice text={told(cardsText)} spoken={told(cardsSpoken)} onClose={summary.dismiss} />;
}

export function SummaryDialog({ summary, clock }: { summary: Summary; clock: ServerClock }) {
  const { view, dismiss } = summary;
  const isPaused = view.status === "paused" && view.turn === view.seat;
  const next = isPaused ? t("notice.pausedForYou") : costOf(view);
  return (
    <Dialog title={t("away.title")} onClose={dismiss}>
      <AwayAccount summary={summary}>{next && <p>{next}</p>}</AwayAccount>
      <TurnFooter clock={clock} view={view} onClose={dismiss} />
    </Dialog>
  );
}
