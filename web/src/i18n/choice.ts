/** Which language a visitor is spoken to in. It needs no messages, so it can run before any paint. */

import { storedInBrowser, storedInTab } from "../lib/storage";

export type Language = "cs" | "en";

const chosen = storedInBrowser<Language>("language");
/** That of the served page through which this tab came in, if it is not the visitor's own. */
const entered = storedInTab<Language>("entered-in");

/** Czech, unless English comes before both Czech and Slovak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const first = tags.find((tag) => /^(cs|sk|en)\b/i.test(tag));
  return first && /^en/i.test(first) ? "en" : "cs";
}

export const ownLanguage = () =>
  chosen.read() ?? preferredLanguage(globalThis.navigator?.languages ?? []);
export const tabsLanguage = () => entered.read() ?? ownLanguage();

export function rememberChoice(choice: Language): void {
  chosen.write(choice);
  entered.write(null);
}

/** So that the next address, which may name no language, goes on in this one. */
export function enterIn(language: Language): void {
  entered.write(language === ownLanguage() ? null : language);
}
