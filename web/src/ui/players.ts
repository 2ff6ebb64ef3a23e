import { t } from "../i18n/language";
import type { SeatedPlayer } from "../protocol/wire";

export type Named = Pick<SeatedPlayer, "name" | "kind" | "deleted">;

/** The server names computers and deleted players in Czech; only a computer's number is kept. */
export function bareNameOf(player: Named): string {
  if (player.deleted) return t("player.deleted");
  if (player.kind !== "computer") return player.name;
  return t("seat.computer") + (/ \d+$/.exec(player.name)?.[0] ?? "");
}

/** For a sentence, where a bot cannot wear its badge. */
export function nameOf(player: Named | undefined): string {
  if (!player) return "";
  return player.kind === "bot" ? `${bareNameOf(player)} (${t("player.bot")})` : bareNameOf(player);
}
