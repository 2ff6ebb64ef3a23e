import { Refused } from "../../connection/connection";
import { LIMITS, NAME_LENGTH } from "../../protocol/limits";
import { failureText } from "../../ui";
import { t } from "./lazy-texts";

export const TITLE_LENGTH = { min: NAME_LENGTH.min, max: LIMITS.tournament_name_length[1] };

export const isNotFound = (error: unknown): boolean =>
  error instanceof Refused && error.refusal.code === "not_found";

export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return failureText(error);
  const { code, field, objection } = error.refusal;
  if (code === "name_taken" && (objection ?? "lookalike") === "lookalike") return t("room.taken");
  if (field === "nickname") return t("room.badNickname", NAME_LENGTH);
  return field === "name" ? t("room.badName", TITLE_LENGTH) : failureText(error);
}
