import { creditOf, phrasesOf } from "../../board/move-phrases";
import { listOf } from "../../i18n/language";
import type { MatchFile } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import { nameOf } from "../../ui/players";
import type { Frame } from "./frames";
import { t } from "./lazy-texts";

/** What led to a frame, in one sentence. Unlike at the table, a draw names its card. */
export function captionOf(
  match: MatchFile,
  frame: Frame,
  spell: (cards: Card[]) => string,
): string {
  const { played, drawn, deal } = frame;
  if (!played) {
    const dealt = t("replay.dealt", { deal, name: nameOf(match.players[frame.turn ?? 0]) });
    const cutter = match.players[frame.cutter ?? -1];
    return cutter ? `${dealt}; ${nameOf(cutter)} ${t("log.cut")}` : dealt;
  }
  const out = t(
    frame.fromHand && match.rules.from_hand_doubles ? "replay.goesOutFromHand" : "replay.goesOut",
  );
  const phrases = phrasesOf({ ...played, drawn }, spell);
  return [
    nameOf(match.players[played.seat]),
    listOf(frame.hands[played.seat]?.length ? phrases : [...phrases, out]),
    creditOf(played),
  ]
    .filter(Boolean)
    .join(" ");
}
