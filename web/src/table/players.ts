import { t } from "../i18n/language";
import type { SeatedPlayer } from "../protocol/wire";

/** The server names computers in Czech; only their number is kept. */
export function nameOf(player: SeatedPlayer | undefined): string {
  if (player?.kind !== "computer") return player?.name ?? "";
  return t("seat.computer") + (/ \d+$/.exec(player.name)?.[0] ?? "");
}
