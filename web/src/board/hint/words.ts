/** A hint in words: what has been staged, why, and the one thing that is left to the player. */

import { listOf, withMessages } from "../../i18n/language";
import type { HintReply } from "../../protocol/wire";
import { cardFrom, type Position } from "../../rules/position";
import { cardsSpoken, cardsText } from "../../ui/cards/names";
import { factsText, type Spell } from "../facts/words";
import { phrasesOf } from "../move-phrases";
import messages from "./lazy-messages.json";

const t = withMessages(messages);

export interface Hint extends Pick<HintReply, "move" | "facts"> {
  /** Whether it took back what the player had staged or lifted. */
  readonly tookBack: boolean;
}

export const hintText = (hint: Hint, position: Position) => wordsOf(hint, position, cardsText);
export const hintSpoken = (hint: Hint, position: Position) => wordsOf(hint, position, cardsSpoken);

/** It takes the prompt's place, which would otherwise offer what the hint advises against. */
export function hintStep({ move }: Hint): string {
  if (move.type === "draw") return t("hint.tapStock");
  return t(move.type === "discard" ? "hint.pressDiscard" : "hint.pressConfirm");
}

function wordsOf(hint: Hint, position: Position, spell: Spell): string {
  const { move, tookBack } = hint;
  const why = factsText(hint.facts ?? [], spell);
  if ("plays" in move) {
    const card = move.type === "take" ? cardFrom(position, move.from) : null;
    const plays = listOf(phrasesOf({ move, card }, spell));
    return `${t("hint.staged", { plays })} ${why}`;
  }
  const sentences =
    move.type === "draw" ? [why] : [t("hint.selected", { card: spell([move.card]) }), why];
  return (tookBack ? [t("hint.tookBack"), ...sentences] : sentences).join(" ");
}
