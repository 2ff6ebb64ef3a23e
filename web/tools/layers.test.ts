/** dependency-cruiser passes files that it cannot parse, so this shows that it sees each fault. */

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const PLANTED = {
  "app/a.ts": 'export { b } from "../features/b/b";',
  "features/b/b.tsx": 'export const b = () => <p onClick={() => import("../c/c")} />;',
  "features/c/c.ts": "export type C = 1;",
  "board/d.tsx": 'import type { C } from "../features/c/c"; export const d = <p>{1 as C}</p>;',
  "ui/e.ts": 'import type { F } from "./f"; export type E = F[];',
  "ui/f.ts": 'export type F = import("./e").E[];',
  "lib/g.ts": 'import "./nowhere";',
  "other/h.ts": 'import "../lib/g";',
  "other/i.ts": "export const i = 1;",
};

test("each kind of planted fault breaks its rule", { timeout: 60_000 }, () => {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, code] of Object.entries(PLANTED)) {
    mkdirSync(dirname(join(cwd, "src", name)), { recursive: true });
    writeFileSync(join(cwd, "src", name), code);
  }
  const flags = ["src", "--config", resolve(".dependency-cruiser.js")];
  const run = spawnSync(resolve("node_modules/.bin/depcruise"), flags, { cwd, encoding: "utf8" });
  expect(run.status).toBeGreaterThan(0);
  for (const finding of [
    /only-the-list-imports-features.*app\/a/,
    /no-feature-imports-another.*b\/b/,
    /board-imports-only-what-lies-below.*board\/d/,
    /no-cycles.*ui\/e/,
    /every-import-resolves.*lib\/g/,
    /every-folder-has-a-layer.*other\/h/,
    /every-lone-file-has-a-layer.*other\/i/,
  ]) {
    expect(run.stdout).toMatch(finding);
  }
});
