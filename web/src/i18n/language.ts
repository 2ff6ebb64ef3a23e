/**
 * The site's language, and its messages. A messages file holds both languages; the build splits it
 * (see `tools/messages.ts`), and only the language in use is fetched.
 *
 * Invariant: `language` changes only once its messages are here, and nothing is shown before
 * `loadMessages` has settled, so no key and no other language ever shows.
 */

import { signal } from "@preact/signals";
import { type Language, rememberChoice, tabsLanguage } from "./choice";
import errors from "./errors-messages.json";
import results from "./results-messages.json";
import rules from "./rules-messages.json";
import session from "./session-messages.json";
import site from "./site-messages.json";
import table from "./table-messages.json";
import turn from "./turn-messages.json";

export type { Language };

type Values = Record<string, string | number>;
type Messages = Record<string, string | ((values: Values) => string)>;
/** What the build puts in place of a messages file. */
type Loaders = Record<Language, () => Promise<{ default: Messages }>>;

type KeysIn<File, In extends Language, Line = keyof File> = Line extends `${infer Key}:${In}`
  ? Key
  : never;
/** The keys that a file has in both languages. */
type KeyOf<File> = File extends object ? KeysIn<File, "cs"> & KeysIn<File, "en"> : never;

const SHARED = [errors, results, rules, session, site, table, turn];
export type Key = KeyOf<(typeof SHARED)[number]>;

/** Each in its own words. */
export const LANGUAGES: Record<Language, string> = { cs: "Česky", en: "English" };

const files = new Set<object>(SHARED);
const loaded: Record<Language, Messages> = { cs: {}, en: {} };
const fetched = new Set<unknown>();
const lists = new Map<string, Intl.ListFormat>();

const served = globalThis.document?.documentElement.dataset.served as Language | "" | undefined;
export const language = signal<Language>(served || tabsLanguage());
/** Runs ahead of `language` while the chosen one is being fetched. */
export const chosenLanguage = signal(language.peek());
export const languageFailed = signal(false);

/** Fetches the messages of every file that has been imported so far. */
export async function loadMessages(wanted = language.peek()): Promise<void> {
  const missing = [...files]
    .map((file) => (file as Loaders)[wanted])
    .filter((load) => !fetched.has(load));
  if (missing.length === 0) return;
  for (const part of await Promise.all(missing.map((load) => load()))) {
    Object.assign(loaded[wanted], part.default);
  }
  for (const load of missing) fetched.add(load);
  // A page may have been opened meanwhile.
  await loadMessages(wanted);
}

export async function chooseLanguage(choice: Language): Promise<void> {
  // Stored even if the fetch fails: a browser remembers a failed import until the page is reloaded.
  rememberChoice(choice);
  chosenLanguage.value = choice;
  const failed = await loadMessages(choice).then(
    () => false,
    () => true,
  );
  if (chosenLanguage.peek() !== choice) return;
  languageFailed.value = failed;
  if (failed) chosenLanguage.value = language.peek();
  else language.value = choice;
}

export const isKey = (key: string): key is Key => key in loaded[language.value];

/** Czech never leaves a word of one letter at the end of a line. */
const typeset = (text: string): string =>
  language.value === "cs" ? text.replace(/(\s[ksvzouai]) /gi, "$1\u00a0") : text;

/** Reads `language`, so a component that calls it follows the switch. */
function say(key: string, values: Values = {}): string {
  const message = loaded[language.value][key] ?? key;
  return typeset(typeof message === "string" ? message : String(message(values)));
}

export const t: (key: Key, values?: Values) => string = say;

/** Adds a feature's messages files, and gives a `t` that knows their keys and the shared ones. */
export function withMessages<Added extends object[]>(
  ...added: Added
): (key: Key | KeyOf<Added[number]>, values?: Values) => string {
  for (const file of added) files.add(file);
  return say;
}

export const locale = (): string => (language.value === "en" ? "en-GB" : "cs");

export function listOf(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  const format = lists.get(locale() + type) ?? new Intl.ListFormat(locale(), { type });
  lists.set(locale() + type, format);
  return format.format(items);
}
