import { factsText } from "../../board/facts/words";
import { listOf } from "../../i18n/language";
import type { Meld, Mistake, Move, Play } from "../../protocol/wire";
import { cardsOf } from "../../rules/laying";
import { cardsText } from "../../ui";
import { t } from "./lazy-texts";
import { roughly } from "./luck";

export const costText = ({ cost }: Mistake): string =>
  t("review.cost", { points: Math.max(1, roughly(cost)) });

/** In the infinitive. With the `melds` before it, a lay-off names its place. */
export function moveText(move: Move, melds: readonly Meld[] = []): string {
  if (move.type === "draw") return t("review.move.draw");
  if (move.type === "discard") return t("review.move.discard", { cards: cardsText([move.card]) });
  const taking = move.type === "take" ? [t(`review.move.${move.from ?? "take"}`)] : [];
  return listOf([...taking, ...move.plays.map((play) => playText(play, melds))]);
}

function playText(play: Play, melds: readonly Meld[]): string {
  const text = t(`review.move.${play.type}`, { cards: cardsText(cardsOf(play)) });
  const host = play.type === "lay_off" ? melds[play.meld] : undefined;
  return host ? t("review.move.onto", { play: text, meld: cardsText(host.cards) }) : text;
}

/** A laying that is staged need not be spelled out. */
export function answerText({ better, facts }: Mistake, isStaged = false): string {
  const advice =
    isStaged && "plays" in better
      ? t("retry.staged")
      : t("review.better", { move: moveText(better) });
  return `${advice} ${factsText(facts, cardsText)}`;
}
