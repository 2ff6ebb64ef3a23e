/** Moves in words. `spell` writes cards: as signs for the eye, or by name for a screen reader. */

import { t } from "../i18n/language";
import type { Play, RecentMove } from "../protocol/wire";
import type { Card } from "../rules/cards";
import { cardsOf } from "../rules/laying";

export function phrasesOf(
  { move, card }: Pick<RecentMove, "move" | "card">,
  spell: (cards: Card[]) => string,
): string[] {
  if (move.type === "draw") return [t("log.draw")];
  if (move.type === "discard") return [t("log.discard", { cards: spell([move.card]) })];
  // Plays of one kind in a row share their verb.
  const groups: { type: Play["type"]; cards: string[] }[] = [];
  for (const play of move.plays) {
    if (groups.at(-1)?.type !== play.type) groups.push({ type: play.type, cards: [] });
    groups.at(-1)?.cards.push(spell(cardsOf(play)));
  }
  const plays = groups.map(({ type, cards }) => t(`log.${type}`, { cards: cards.join(", ") }));
  return card ? [t("log.take", { cards: spell([card]) }), ...plays] : plays;
}
