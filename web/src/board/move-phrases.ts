/** Moves in words. `spell` writes cards: as signs for the eye, or by name for a screen reader. */

import { t } from "../i18n/language";
import type { LoggedMove, Play } from "../protocol/wire";
import type { Card } from "../rules/cards";
import { cardsOf } from "../rules/laying";

/** With a `maker`, they tell what it did for the reader, and in the past tense. */
export function phrasesOf(
  { move, card, drawn }: Pick<LoggedMove, "move" | "card" | "drawn">,
  spell: (cards: Card[]) => string,
  maker?: "clock" | "computer",
): string[] {
  const phrase = (type: Play["type"] | "draw" | "take" | "bottom" | "discard", cards: string) =>
    maker ? t(`away.${type}`, { cards, maker }) : t(`log.${type}`, { cards });
  if (move.type === "draw") {
    if (drawn) return [phrase("draw", spell([drawn]))];
    return [maker ? phrase("draw", t("away.someCard")) : t("log.drawUnseen")];
  }
  if (move.type === "discard") return [phrase("discard", spell([move.card]))];
  // Plays of one kind in a row share their verb.
  const groups: { type: Play["type"]; cards: string[] }[] = [];
  for (const play of move.plays) {
    if (groups.at(-1)?.type !== play.type) groups.push({ type: play.type, cards: [] });
    groups.at(-1)?.cards.push(spell(cardsOf(play)));
  }
  const plays = groups.map(({ type, cards }) => phrase(type, cards.join(", ")));
  return card ? [phrase(("from" in move && move.from) || "take", spell([card])), ...plays] : plays;
}

/** Who made a move, if it was not the seat's player. */
export function creditOf({ timeout, stand_in }: LoggedMove): string {
  if (timeout) return t("log.timeout");
  return stand_in ? `(${t("seat.lent")})` : "";
}

/** Moves that follow each other within one turn, all by one maker. */
export type Stretch = [LoggedMove, ...LoggedMove[]];

export function stretchesOf(moves: LoggedMove[]): Stretch[] {
  const stretches: Stretch[] = [];
  let last: LoggedMove | undefined;
  for (const entry of moves) {
    const goesOn =
      last?.n === entry.n - 1 &&
      last.move.type !== "discard" &&
      last.deal === entry.deal &&
      last.timeout === entry.timeout &&
      last.stand_in === entry.stand_in;
    if (goesOn) stretches.at(-1)?.push(entry);
    else stretches.push([entry]);
    last = entry;
  }
  return stretches;
}
