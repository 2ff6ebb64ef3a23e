import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { messagesIn } from "./messages";

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith("messages.json"))
  .map((name) => JSON.parse(readFileSync(`src/${name}`, "utf8")));
const entriesIn = (language: string) =>
  files.flatMap((lines) => Object.entries(messagesIn(lines, language)));
const czech = entriesIn("cs");
const cs = Object.fromEntries(czech);
const en = Object.fromEntries(entriesIn("en"));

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

test.each<Record<string, string>>([
  { "a.b:cs": "Ano" },
  { "a.b:cs": "Ano", "a.b:en": "" },
  { "a.b": "Ano" },
])("%j lacks a translation, and stops the build", (lines) => {
  expect(() => messagesIn(lines, "cs")).toThrow("a.b:en");
});
