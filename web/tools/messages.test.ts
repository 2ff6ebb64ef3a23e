import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { chooseLanguage, withMessages } from "../src/i18n/language";
import { messagesChunk, messagesIn } from "./messages";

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

test.each([
  ["i18n/site-messages.json", "cs"],
  ["features/bots/lazy-messages.json", "cs-bots"],
  ["board/lazy-rules-messages.json", "cs-board-rules"],
])("%s goes into the chunk %s", (file, chunk) => {
  expect(messagesChunk(`\0/web/src/${file}.cs.js`)).toBe(chunk);
});

/** Values that lead through each branch of a message's choices. */
function samplesFor(message: string) {
  const elements = parse(message).filter((one) => one.type !== LITERAL);
  return [0, 1, 2, 3, 5, 22, 1.5, 2 / 3, 1234].map((number, at) =>
    Object.fromEntries(
      elements.flatMap((one) => {
        if (!("value" in one)) return [];
        const isSelect = "options" in one && !("pluralType" in one);
        const choices = isSelect ? Object.keys(one.options) : [number];
        return [[one.value, choices[at % choices.length] ?? number]];
      }),
    ),
  );
}

test.each(["cs", "en"] as const)("compiled, %s reads as another library has it", async (one) => {
  const all = import.meta.glob<object>("../src/**/*messages.json", {
    eager: true,
    import: "default",
  });
  const say = withMessages(...Object.values(all)) as (key: string, values: object) => string;
  await chooseLanguage(one);
  const plain = (text: unknown) => String(text).replace(/\s/g, " ");
  for (const [key, message] of entriesIn(one)) {
    const format = new IntlMessageFormat(message, one);
    for (const values of message.includes("{") ? samplesFor(message) : [{}]) {
      expect(plain(say(key, values)), key).toBe(plain(format.format(values)));
    }
  }
});
