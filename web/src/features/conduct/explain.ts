import { Refused } from "../../connection/connection";
import { failureText, waitText } from "../../ui";
import { t } from "./lazy-texts";

export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return failureText(error);
  const { code, limit, field, retry_after } = error.refusal;
  if (limit === "reports" || limit === "blocks") {
    return retry_after
      ? `${t(`conduct.daily.${limit}`)} ${waitText(retry_after)}`
      : t(`conduct.total.${limit}`);
  }
  if (code === "not_found") return t("conduct.gone");
  if (code === "not_allowed" && !limit) return t("conduct.own");
  return field === "reason" ? t("conduct.noReason") : failureText(error);
}
