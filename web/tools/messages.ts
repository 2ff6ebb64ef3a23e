/**
 * Splits each `*messages.json` by language. Importing one gives a function for each language that
 * fetches its half; `src/i18n/language.ts` calls them.
 */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const LANGUAGES = ["cs", "en"];
// The ending keeps Vite from reading these modules as JSON.
const VIRTUAL = /^\0(?<file>.*messages\.json)\.(?<part>\w+)\.js$/;

/** One language's half of a file. It throws unless each key stands there in every language. */
export function messagesIn(lines: Record<string, string>, language: string) {
  const keys = new Set(Object.keys(lines).map((line) => line.replace(/:\w+$/, "")));
  const missing = [...keys]
    .flatMap((key) => LANGUAGES.map((one) => `${key}:${one}`))
    .filter((line) => !lines[line]);
  if (missing.length > 0) throw new Error(`Messages are missing: ${missing.join(", ")}`);
  return Object.fromEntries([...keys].map((key) => [key, lines[`${key}:${language}`] ?? ""]));
}

/** All that the first load needs of a language is one chunk; a `lazy-` file is one of its own. */
export function messagesChunk(id: string): string | null {
  const { file = "", part = "" } = VIRTUAL.exec(id)?.groups ?? {};
  if (!LANGUAGES.includes(part)) return null;
  const feature = /([^/]+)\/lazy-[^/]+$/.exec(file)?.[1];
  return feature ? `${part}-${feature}` : part;
}

export const splitMessages: Plugin = {
  name: "split-messages",
  enforce: "pre",
  async resolveId(source, importer) {
    if (VIRTUAL.test(source)) return source;
    const found = source.endsWith("messages.json") && (await this.resolve(source, importer));
    return found ? `\0${found.id}.loaders.js` : null;
  },
  // For `npm run dev`, which cannot see that the modules below come from that file.
  hotUpdate({ file }) {
    if (!file.endsWith("messages.json")) return;
    this.environment.moduleGraph.invalidateAll();
    this.environment.hot.send({ type: "full-reload" });
  },
  load(id) {
    const { file, part } = VIRTUAL.exec(id)?.groups ?? {};
    if (!file || !part) return null;
    if (part === "loaders") {
      const half = (one: string) => JSON.stringify(`\0${file}.${one}.js`);
      return `export default { ${LANGUAGES.map((one) => `${one}: () => import(${half(one)})`)} };`;
    }
    return `export default ${JSON.stringify(messagesIn(JSON.parse(readFileSync(file, "utf8")), part))};`;
  },
};
