import { t } from "../i18n/language";
import type { SeatedPlayer } from "../protocol/wire";

export type Named = Pick<SeatedPlayer, "name" | "kind" | "deleted" | "guest" | "nickname">;

/** The server names computers and deleted players in Czech; only a computer's number is kept. */
export function bareNameOf(player: Named): string {
  if (player.deleted) return t("player.deleted");
  if (player.kind !== "computer") return player.nickname ?? player.name;
  return t("seat.computer") + (/ \d+$/.exec(player.name)?.[0] ?? "");
}

/**
 * What a player must never be shown without: a guest's name proves nothing, and a bot is no person.
 * A nickname is one member's alone.
 */
export function markOf(player: Pick<Named, "kind" | "guest" | "nickname">): "bot" | "guest" | null {
  if (player.kind === "bot") return "bot";
  return player.guest && !player.nickname ? "guest" : null;
}

/** For a sentence, where no badge can be worn. */
export function nameOf(player: Named | undefined): string {
  if (!player) return "";
  const mark = markOf(player);
  return bareNameOf(player) + (mark ? ` (${t(`player.${mark}`)})` : "");
}
