import { useRef } from "preact/hooks";
import { listOf, t } from "../i18n/language";
import { LIMITS } from "../protocol/limits";
import type { LoggedMove, View } from "../protocol/wire";
import type { Card } from "../rules/cards";
import { absenceAt, noteAbsence } from "./absence-notes";
import { phrasesOf, type Stretch, stretchesOf } from "./move-phrases";
import type { MoveRecord } from "./move-record";

export type Spell = (cards: Card[]) => string;

/** All that the clock and the computer have played for the player, who has yet to be told. */
export interface Summary {
  view: View;
  turns: Stretch[];
  isWhole: boolean;
  dismiss(): void;
}

/** None while a seat is still lent, since the summary would come back after each turn. */
export function useSummary(record: MoveRecord, view: View): Summary | null {
  const moves = record.playedFor(view);
  const last = moves.at(-1);
  const goesOn = view.players[view.seat]?.lent && view.status !== "finished";
  // A new one waits for its cards, but one that is being read does not blink.
  const isShown = useRef(false);
  const isReading = record.state.value === "reading";
  isShown.current = !!last && !goesOn && (isShown.current || !isReading);
  if (!last || !isShown.current) return null;
  return {
    view,
    turns: stretchesOf(moves),
    isWhole: record.state.value !== "failed",
    dismiss: () => noteAbsence(view, { told: last.n }),
  };
}

/** One time-out in this deal fits a notice, and a player who was only slow can play on past it. */
export function isBrief({ view, turns: [turn, ...others], isWhole }: Summary): boolean {
  return isWhole && others.length === 0 && !!turn?.[0].timeout && turn[0].deal === view.deal;
}

export function turnText(turn: LoggedMove[], spell: Spell): string {
  const maker = turn[0]?.timeout ? "clock" : "computer";
  const moves = listOf(turn.flatMap((entry) => phrasesOf(entry, spell, maker)));
  return t(`away.${maker}`, { moves });
}

/** They were lost if the very next move was not the player's own. */
export function stagedText({ view, turns }: Summary, spell: Spell): string {
  const { staged } = absenceAt(view);
  if (!staged || turns[0]?.[0].n !== staged.after + 1) return "";
  const { cards, lifted } = staged;
  return [cards.length > 0 && t("away.staged", { cards: spell(cards) }), lifted && t("away.lifted")]
    .filter(Boolean)
    .join(" ");
}

/** What more time-outs would cost. */
export function costOf(view: View): string {
  const timeouts = view.players[view.seat]?.timeouts ?? 0;
  if (timeouts === 0 || timeouts >= LIMITS.most_timeouts) return "";
  const when = timeouts + 1 === LIMITS.most_timeouts ? "next" : "third";
  return t(`notice.${when}${view.allows.includes("pausing") ? "Pauses" : "Leaves"}`);
}
