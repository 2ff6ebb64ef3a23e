import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PYTHON = [".venv/bin/python", ".venv/Scripts/python.exe"].map((path) => join(ROOT, path));

/** The JSON that one of the Python tests' modules prints. */
export const printedBy = <T>(module: string): T =>
  JSON.parse(
    execFileSync(PYTHON.find(existsSync) ?? "python3", ["-m", module], {
      cwd: ROOT,
      env: { ...process.env, PYTHONPATH: "layers" },
      encoding: "utf8",
      maxBuffer: 2 ** 27,
    }),
  );
