import { Refused } from "../../connection/connection";
import { failureText } from "../../ui";
import { t } from "./lazy-texts";

export function joinFailureText(error: unknown): string {
  if (!(error instanceof Refused)) return failureText(error);
  const { code, invitation } = error.refusal;
  if (invitation === "full") return t("refusal.table_full");
  const isUnknown = invitation === "gone" || code === "not_found" || code === "bad_request";
  return isUnknown ? t("private.unknown") : failureText(error);
}
