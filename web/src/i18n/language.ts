import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { storedInBrowser } from "../lib/storage";
import { cs } from "./cs";
import { en } from "./en";

export type Language = "cs" | "en";
export type Key = keyof typeof cs;
type Values = Record<string, string | number>;

/** Each in its own words. */
export const LANGUAGES: Record<Language, string> = { cs: "Česky", en: "English" };

const MESSAGES: Record<Language, Record<string, string>> = {
  cs: { ...cs },
  en: { ...en } satisfies Record<Key, string>,
};
const chosen = storedInBrowser<Language>("language");
const lists = new Map<string, Intl.ListFormat>();
const formats = new Map<string, IntlMessageFormat>();

/** Czech, unless English comes before both Czech and Slovak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const first = tags.find((tag) => /^(cs|sk|en)\b/i.test(tag));
  return first && /^en/i.test(first) ? "en" : "cs";
}

export const language = signal<Language>(
  chosen.read() ?? preferredLanguage(globalThis.navigator?.languages ?? []),
);

export function chooseLanguage(choice: Language): void {
  chosen.write(choice);
  language.value = choice;
}

export const isKey = (key: string): key is Key => key in cs;

/** Czech never leaves a word of one letter at the end of a line. */
const typeset = (text: string): string =>
  language.value === "cs" ? text.replace(/(\s[ksvzouai]) /gi, "$1\u00a0") : text;

/** Reads `language`, so a component that calls it follows the switch. */
function say(key: string, values?: Values): string {
  const id = `${language.value} ${key}`;
  const format =
    formats.get(id) ?? new IntlMessageFormat(MESSAGES[language.value][key] ?? key, language.value);
  formats.set(id, format);
  return typeset(format.format(values) as string);
}

export const t: (key: Key, values?: Values) => string = say;

/** Adds the messages of a page that is loaded later, and gives a `t` that knows them too. */
export function withMessages<Added extends string>(
  czech: Record<Added, string>,
  english: Record<NoInfer<Added>, string>,
): (key: Key | Added, values?: Values) => string {
  Object.assign(MESSAGES.cs, czech);
  Object.assign(MESSAGES.en, english);
  return say;
}

export const locale = (): string => (language.value === "en" ? "en-GB" : "cs");

export function listOf(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  const format = lists.get(locale() + type) ?? new Intl.ListFormat(locale(), { type });
  lists.set(locale() + type, format);
  return format.format(items);
}
