/** What to tell a player when something is refused. The server's own text is never shown. */

import { CognitoError } from "../connection/cognito";
import { Refused } from "../connection/connection";
import { isKey, type Key, t } from "../i18n/language";
import { NAME_LENGTH } from "../protocol/limits";
import type { Refusal } from "../rules/refusal";

export function waitText(seconds: number): string {
  if (seconds < 90) return t("limit.seconds", { count: Math.max(seconds, 1) });
  if (seconds < 90 * 60) return t("limit.minutes", { count: Math.ceil(seconds / 60) });
  return t("limit.hours", { count: Math.ceil(seconds / 3600) });
}

export function refusalText(refusal: Refusal): string {
  const { code, reason, field, value, needed, round, maintenance } = refusal;
  if (maintenance) return t("refusal.maintenance");
  const limit = `limit.${refusal.limit}`;
  if (isKey(limit)) {
    return refusal.retry_after ? `${t(limit)} ${waitText(refusal.retry_after)}` : t(limit);
  }
  if (field === "rules.step_seconds" && needed) return t("refusal.step_too_short", { needed });
  const general: Key = `refusal.${code}`;
  const flaw: Key | undefined = reason ? `flaw.${reason}` : undefined;
  // A newer server may send codes and reasons that this page has never heard of.
  const particular = [flaw, `name.${refusal.objection}`, `refusal.bad_${field?.split(".").at(-1)}`];
  const key = [...particular, general].find((candidate): candidate is Key =>
    isKey(candidate ?? ""),
  );
  return t(key ?? "refusal.server_error", {
    ...NAME_LENGTH,
    value: value ?? 0,
    needed: needed ?? 0,
    round: round ?? 0,
  });
}

export function failureText(error: unknown): string {
  if (error instanceof Refused) return refusalText(error.refusal);
  if (!(error instanceof CognitoError)) return t("refusal.server_error");
  const key = `cognito.${error.kind}`;
  return t(isKey(key) ? key : "cognito.other");
}
