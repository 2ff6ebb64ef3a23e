import type { View } from "../../protocol/wire";
import { t } from "./lazy-texts";

/** Why a match ended, or that it goes on without the reader. */
export function endingText(view: Pick<View, "ending" | "gave_way" | "adjourned" | "kind">): string {
  const { ending, gave_way, adjourned, kind } = view;
  if (ending === "expired" && kind === "daily") return t("match.dayEnded");
  if (gave_way) return t("match.gaveWay");
  if (ending) return t(`match.ending.${ending}`);
  return t(adjourned ? "match.staysAdjourned" : "match.goesOn");
}
