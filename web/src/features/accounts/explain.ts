import { CognitoError } from "../../connection/cognito";
import { failureText, refusalText, waitText } from "../../ui";
import { t } from "./lazy-texts";

/** As `failureText`, with the figures that an account's errors can have. */
export function explain(error: unknown): string {
  if (!(error instanceof CognitoError)) return failureText(error);
  if (error.kind === "BadName") return refusalText({ code: "bad_request", field: "name" });
  const objection = (["lookalike", "reserved", "offensive"] as const).find((o) => o === error.kind);
  if (objection) return refusalText({ code: "name_taken", objection });
  const seconds = error.retryAfter;
  if (!seconds) return failureText(error);
  const cause = t(error.kind === "LockedOut" ? "account.lockedOut" : "account.tooOften");
  return `${cause} ${waitText(seconds)}`;
}
