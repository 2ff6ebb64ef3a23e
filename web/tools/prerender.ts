/** Writes the site's HTML: `src/app/served/prerender.tsx` draws it, and `index.html` frames it. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, createServer, type Plugin, type Rolldown } from "vite";
import type { Html, prerender } from "../src/app/served/prerender.tsx";
import { TARGET } from "./browsers.ts";
import { splitMessages } from "./messages.ts";

/** The lazy module of each served page, whose styles must come with the HTML. */
const MODULES = { "-rules.html": "/guide/Rules.tsx", "-faq.html": "/guide/Faq.tsx" };

/** A module would run only after the first paint, and the security policy forbids inline code. */
async function earlyScript(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      target: TARGET,
      lib: { entry: "src/app/served/early.ts", formats: ["iife"], name: "early" },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Vite's own server loads the app's source, as the build does. It listens nowhere. */
async function drawn(): ReturnType<typeof prerender> {
  // Some modules begin to listen to the window as they load.
  Object.assign(globalThis, { addEventListener() {} });
  const vite = await createServer({
    configFile: false,
    logLevel: "warn",
    plugins: [splitMessages],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    return await (await vite.ssrLoadModule("/src/app/served/prerender.tsx")).prerender();
  } finally {
    await vite.close();
  }
}

function stylesOf(bundle: Rolldown.OutputBundle, module: string): string[] {
  const chunks = Object.values(bundle).filter((one) => one.type === "chunk");
  const needed = new Set(chunks.filter((one) => one.moduleIds.some((id) => id.endsWith(module))));
  if (needed.size === 0) throw new Error(`No chunk holds ${module}.`);
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].flatMap((one) => [...(one.viteMetadata?.importedCss ?? [])]);
}

function framed(template: string, html: Html, early: string, styles: string[]): string {
  const served = html.page ? ` data-served="${html.language}"` : "";
  const links = styles
    .filter((name) => !template.includes(name))
    .map((name) => `<link rel="stylesheet" crossorigin href="/${name}">`);
  const note = html.noScript
    ? `<noscript><p class="no-script">${html.noScript}</p></noscript>`
    : "";
  // Chromium goes to an `#anchor` only after deferred scripts have run, so the app's is async. It
  // comes last, behind a script that waits for the style sheets, and so finds the page complete.
  const [app = ""] = /<script type="module".*<\/script>/.exec(template) ?? [];
  const body = `${note}<div id="app">${html.page ?? ""}</div>${app.replace(" ", " async ")}`;
  return template
    .replace(app, "")
    .replace(/<html.*>/, `<html lang="${html.language}"${served}>`)
    .replace(/<title>.*<\/title>/, () => html.head)
    .replace("</head>", `${links.join("")}<script src="/${early}"></script></head>`)
    .replace('<div id="app"></div>', () => body);
}

export function prerendered(): Plugin {
  let early = "";
  return {
    name: "prerender",
    apply: "build",
    async buildStart() {
      early = this.emitFile({ type: "asset", name: "early.js", source: await earlyScript() });
    },
    async writeBundle({ dir = "" }, bundle) {
      const template = readFileSync(join(dir, "index.html"), "utf8");
      for (const [name, content] of Object.entries(await drawn())) {
        const [, source] = Object.entries(MODULES).find(([end]) => name.endsWith(end)) ?? [];
        const styles = source ? stylesOf(bundle, source) : [];
        const text =
          typeof content === "string"
            ? content
            : framed(template, content, this.getFileName(early), styles);
        mkdirSync(dirname(join(dir, name)), { recursive: true });
        writeFileSync(join(dir, name), text);
      }
    },
  };
}
