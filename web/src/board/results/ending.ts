import type { View } from "../../protocol/wire";
import { t } from "./lazy-texts";

/** Why a match ended, or that it goes on without the reader. */
export function endingText({ ending, gave_way }: Pick<View, "ending" | "gave_way">): string {
  if (gave_way) return t("match.gaveWay");
  return t(ending ? `match.ending.${ending}` : "match.goesOn");
}
