import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { CognitoError } from "../connection/cognito";
import schema from "../protocol/schema.json";
import type { Refusal } from "../rules/refusal";
import { cardName, cardsSpoken, cardsText } from "../ui/cards/names";
import { failureText, refusalText } from "../ui/failures";
import { chooseLanguage, preferredLanguage, t } from "./language";

type Files = Record<string, Record<string, string>>;
const entriesOf = (files: Files) => Object.values(files).flatMap(Object.entries<string>);
const czech = entriesOf(import.meta.glob("./cs/*.json", { eager: true, import: "default" }));
const cs = Object.fromEntries(czech);
const en = Object.fromEntries(
  entriesOf(import.meta.glob("./en/*.json", { eager: true, import: "default" })),
);

type Ast = ReturnType<IntlMessageFormat["getAst"]>;

const elementsOf = (ast: Ast): Ast =>
  ast.flatMap((element) => [
    element,
    ...Object.values("options" in element ? element.options : {}).flatMap((option) =>
      elementsOf(option.value),
    ),
  ]);

const parse = (message: string) => elementsOf(new IntlMessageFormat(message).getAst());
const LITERAL = 0;
const argumentsOf = (message: string) =>
  new Set(
    parse(message).flatMap((one) => (one.type !== LITERAL && "value" in one ? one.value : [])),
  );

test("both languages have the same messages, with the same arguments", () => {
  expect(Object.keys(en)).toEqual(Object.keys(cs));
  for (const [key, message] of czech) {
    expect(argumentsOf(en[key] ?? ""), key).toEqual(argumentsOf(message));
  }
});

test("no two files have the same key", () => {
  expect(czech.map(([key]) => key)).toEqual(Object.keys(cs));
});

test("Czech counts in three forms", () => {
  chooseLanguage("cs");
  const counted = [0, 1, 2, 4, 5, 22].map((count) => t("seat.cards", { count }));
  expect(counted).toEqual(["0 karet", "1 karta", "2 karty", "4 karty", "5 karet", "22 karet"]);
});

test.each([
  [1, "za sekundu"],
  [60, "za 60 sekund"],
  [121, "za 3 minuty"],
  [30_000, "za 9 hodin"],
])("a wait of %i seconds is told as %s", (retry_after, words) => {
  chooseLanguage("cs");
  expect(refusalText({ code: "rate_limited", limit: "codes", retry_after })).toContain(words);
});

test("Czech cards are spoken as people say them", () => {
  chooseLanguage("cs");
  const cards = ["QH", "KS", "AD", "TC"];
  expect(cards.map(cardName).join()).toBe("srdcová dáma,pikový král,kárové eso,křížová desítka");
  expect(cardsSpoken(cards)).toBe("srdcovou dámu, pikového krále, kárové eso, křížovou desítku");
});

describe.each(["cs", "en"] as const)("in %s", (tongue) => {
  test("every error code and flaw of the protocol has a sentence of its own", () => {
    chooseLanguage(tongue);
    const { code, reason } = schema.$defs.ErrorReply.properties;
    const refusals = [
      ...code.enum.map((one) => ({ code: one })),
      ...reason.anyOf.flatMap((one) => one.enum ?? []).map((one) => ({ code: "x", reason: one })),
    ] as Refusal[];
    expect(new Set(refusals.map(refusalText)).size).toBe(refusals.length);
  });

  test("every limit has a sentence of its own", () => {
    chooseLanguage(tongue);
    const limits = schema.$defs.ErrorReply.properties.limit.anyOf.flatMap((one) => one.enum ?? []);
    const refusals = [undefined, ...limits].map((limit) => ({ code: "not_allowed", limit }));
    expect(new Set((refusals as Refusal[]).map(refusalText)).size).toBe(limits.length + 1);
  });

  test("the wire's spelling of a ten and a joker is never shown", () => {
    chooseLanguage(tongue);
    const shown = [cardName("TH"), cardName("JK"), cardsText(["JK"]), cardsText(["TH", "JK"])];
    expect(shown.join(" ")).not.toMatch(/T|JK/);
  });
});

test.each([
  [["en-GB", "cs"], "en"],
  [["sk", "en"], "cs"],
  [["de", "en-US"], "en"],
  [["de"], "cs"],
])("a browser that prefers %j gets %s", (tags, expected) => {
  expect(preferredLanguage(tags)).toBe(expected);
});

test("every Czech plural has the forms that Czech needs", () => {
  const counted = czech.flatMap(([key, message]) =>
    parse(message).flatMap((one) =>
      "pluralType" in one ? { key, forms: Object.keys(one.options) } : [],
    ),
  );
  expect(counted.length).toBeGreaterThan(5);
  for (const { key, forms } of counted) {
    expect(forms, key).toEqual(expect.arrayContaining(["one", "few", "other"]));
  }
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
