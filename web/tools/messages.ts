/**
 * Splits each `*messages.json` by language. Importing one gives a function for each language that
 * fetches its half; `src/i18n/language.ts` calls them. Each message is compiled to a function, so
 * no browser parses ICU, and a malformed message stops the build.
 */

import { readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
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
  // Left to itself it would land in one language's chunk, which the other would then fetch.
  if (/\/node_modules\/(@messageformat|make-plural)\//.test(id)) return "plurals";
  const { file = "", part = "" } = VIRTUAL.exec(id)?.groups ?? {};
  if (!LANGUAGES.includes(part)) return null;
  const [, folder, name] = /([^/]+)\/lazy(-[^/]+)?-messages\.json$/.exec(file) ?? [];
  return folder ? `${part}-${folder}${name ?? ""}` : part;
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
    const messages = messagesIn(JSON.parse(readFileSync(file, "utf8")), part);
    // Unless strict, it takes the `#` of `::.##` inside a plural for the count.
    const compiler = new MessageFormat(part, { strict: true });
    // Most messages take no values, and are shorter as they were.
    return compileModule(compiler, messages).replace(/: \(\) => "/g, ': "');
  },
};
