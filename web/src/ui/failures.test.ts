import { describe, expect, test } from "vitest";
import { CognitoError } from "../connection/cognito";
import { chooseLanguage, loadMessages, t, withMessages } from "../i18n/language";
import schema from "../protocol/schema.json";
import type { Refusal } from "../rules/refusal";
import { failureText, refusalText } from "./failures";
import cognito from "./lazy-cognito-messages.json";
import names from "./lazy-name-messages.json";

withMessages(names, cognito);
await loadMessages();

test.each([
  [1, "za sekundu"],
  [60, "za 60 sekund"],
  [121, "za 3 minuty"],
  [30_000, "za 9 hodin"],
])("a wait of %i seconds is told as %s", async (retry_after, words) => {
  await chooseLanguage("cs");
  expect(refusalText({ code: "rate_limited", limit: "codes", retry_after })).toContain(words);
});

describe.each(["cs", "en"] as const)("in %s", (tongue) => {
  test("every error code and flaw of the protocol has a sentence of its own", async () => {
    await chooseLanguage(tongue);
    const { code, reason } = schema.$defs.ErrorReply.properties;
    const refusals = [
      ...code.enum.map((one) => ({ code: one })),
      ...reason.anyOf.flatMap((one) => one.enum ?? []).map((one) => ({ code: "x", reason: one })),
    ] as Refusal[];
    expect(new Set(refusals.map(refusalText)).size).toBe(refusals.length);
  });

  test("every objection to a name has a sentence of its own", async () => {
    await chooseLanguage(tongue);
    const all = schema.$defs.ErrorReply.properties.objection.anyOf.flatMap((one) => one.enum ?? []);
    const refusals = [undefined, ...all].map((objection) => ({ code: "name_taken", objection }));
    expect(new Set((refusals as Refusal[]).map(refusalText)).size).toBe(all.length + 1);
  });

  test("every limit has a sentence of its own", async () => {
    await chooseLanguage(tongue);
    const limits = schema.$defs.ErrorReply.properties.limit.anyOf.flatMap((one) => one.enum ?? []);
    const refusals = [undefined, ...limits].map((limit) => ({ code: "not_allowed", limit }));
    expect(new Set((refusals as Refusal[]).map(refusalText)).size).toBe(limits.length + 1);
  });
});

test.each([
  "CodeDeliveryFailureException",
  "CodeMismatchException",
  "ExpiredCodeException",
  "InvalidParameterException",
  "InvalidPasswordException",
  "LimitExceededException",
  "NotAuthorizedException",
  "PasswordResetRequiredException",
  "TooManyFailedAttemptsException",
  "TooManyRequestsException",
  "UserNotConfirmedException",
  "UsernameExistsException",
])("Cognito's %s, which a player can cause, has a sentence of its own", (kind) => {
  expect(failureText(new CognitoError(kind))).not.toBe(t("cognito.other"));
});

test("any other error of Cognito's is told in general words", () => {
  expect(failureText(new CognitoError("InternalErrorException"))).toBe(t("cognito.other"));
});
