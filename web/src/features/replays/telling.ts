import { deedsOf } from "../../board/deeds";
import { listOf } from "../../i18n/language";
import type { MatchFile } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import { nameOf } from "../../ui/players";
import type { Frame } from "./frames";
import { t } from "./words";

/** What led to a frame, in one sentence. Unlike at the table, a draw names its card. */
export function told(match: MatchFile, frame: Frame, spell: (cards: Card[]) => string): string {
  const { played, drawn, deal } = frame;
  if (!played) return t("replay.dealt", { deal, name: nameOf(match.players[frame.turn ?? 0]) });
  const deeds = drawn ? [t("replay.draws", { card: spell([drawn]) })] : deedsOf(played, spell);
  const gone = match.departures.some(
    ({ seat, after_move }) => seat === played.seat && played.n > after_move,
  );
  return [
    nameOf(match.players[played.seat]),
    listOf(frame.hands[played.seat]?.length ? deeds : [...deeds, t("replay.goesOut")]),
    played.timeout && t("log.timeout"),
    gone && `(${t("seat.lent")})`,
  ]
    .filter(Boolean)
    .join(" ");
}
