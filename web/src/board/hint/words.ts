/** A hint in words: what has been staged, why, and the one thing that is left to the player. */

import { listOf, withMessages } from "../../i18n/language";
import type { HintReply, Move } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import { judge } from "../../rules/moves";
import { cardFrom, type Position } from "../../rules/position";
import { isRefusal } from "../../rules/refusal";
import { cardsSpoken, cardsText } from "../../ui/cards/names";
import { phrasesOf } from "../move-phrases";
import { keptBy } from "./kept";
import messages from "./lazy-messages.json";

const t = withMessages(messages);

export interface Hint extends Pick<HintReply, "move" | "reason"> {
  /** Whether it took back what the player had staged or lifted. */
  readonly tookBack: boolean;
}

type Spell = (cards: readonly Card[]) => string;

export const hintText = (hint: Hint, position: Position) => wordsOf(hint, position, cardsText);
export const hintSpoken = (hint: Hint, position: Position) => wordsOf(hint, position, cardsSpoken);

/** It takes the prompt's place, which would otherwise offer what the hint advises against. */
export function hintStep({ move }: Hint): string {
  if (move.type === "draw") return t("hint.tapStock");
  return t(move.type === "discard" ? "hint.pressDiscard" : "hint.pressConfirm");
}

function wordsOf(hint: Hint, position: Position, spell: Spell): string {
  const { move, tookBack } = hint;
  const why = reasonOf(hint, position, spell);
  if ("plays" in move) {
    const card = move.type === "take" ? cardFrom(position, move.from) : null;
    const plays = listOf(phrasesOf({ move, card }, spell));
    return `${t("hint.staged", { plays })} ${why}`;
  }
  const sentences =
    move.type === "draw" ? [why] : [t("hint.selected", { card: spell([move.card]) }), why];
  return (tookBack ? [t("hint.tookBack"), ...sentences] : sentences).join(" ");
}

function reasonOf({ move, reason }: Hint, position: Position, spell: Spell): string {
  const card = spell(position.topDiscard ? [position.topDiscard] : []);
  if (reason === "draw" && !position.opened) return t("hint.drawUnopened", { card });
  if (reason === "go_out" && !emptiesHand(move, position)) return t("hint.lastCard");
  if (reason === "hold_back" || reason === "lay_part") {
    const kept = keptBy(move, position);
    if (kept) return t(`hint.keep.${kept.why}`, { cards: spell(kept.cards) });
  }
  return t(`hint.${reason}`, { card });
}

function emptiesHand(move: Move, position: Position): boolean {
  const after = judge(position, move);
  return !isRefusal(after) && after.hand.length === 0;
}
