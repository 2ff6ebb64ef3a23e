/** Within a layer the order of loading could still decide, if two sheets styled the same thing. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import postcss from "postcss";
import { expect, test } from "vitest";

const FILES = readdirSync("src", { recursive: true, encoding: "utf8" });
const SHEETS = FILES.filter((name) => name.endsWith(".css"));
const ELEMENT_SHEETS = ["base", "colours", "Dialog", "forms"].map((one) =>
  join("ui", `${one}.css`),
);
// Settings are classes of the root, which any sheet may ask about.
const CONDITIONS = /:has\([^)]*\)|\.(large-cards|four-colours)/g;

const read = (name: string) => readFileSync(join("src", name), "utf8");

/** For the first class of each selector, the sheets that use it so; "" for selectors with none. */
const owners = new Map<string, Set<string>>();
for (const sheet of SHEETS) {
  postcss.parse(read(sheet)).walkRules((rule) => {
    if (rule.parent?.type === "atrule" && rule.parent.name === "keyframes") return;
    for (const selector of rule.selectors) {
      const first = /\.[\w-]+/.exec(selector.replace(CONDITIONS, ""))?.[0] ?? "";
      owners.set(first, (owners.get(first) ?? new Set()).add(sheet));
    }
  });
}

test("a class begins selectors in one sheet only", () => {
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([first, sheets]) => first && sheets.size > 1)).toEqual([]);
});

test("only the basic sheets style bare elements", () => {
  expect(owners.get("")).toEqual(new Set(ELEMENT_SHEETS));
});

test("each sheet is imported by a component beside it", () => {
  const isImported = (sheet: string) =>
    FILES.filter((name) => name.endsWith(".tsx") && dirname(name) === dirname(sheet)).some((name) =>
      read(name).includes(`import "./${basename(sheet)}"`),
    );
  expect(SHEETS.filter((sheet) => !isImported(sheet))).toEqual([]);
});
