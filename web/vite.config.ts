import { defineConfig } from "vitest/config";
import { TARGET } from "./tools/browsers.ts";
import { cascadeLayers, darkWithoutScript } from "./tools/cascade.ts";
import { compiledEagerly } from "./tools/eager.ts";
import { messagesChunk, splitMessages } from "./tools/messages.ts";
import { prerendered } from "./tools/prerender.ts";

const server = "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [splitMessages, prerendered(), compiledEagerly],
  css: { postcss: { plugins: [darkWithoutScript, cascadeLayers] } },
  build: {
    outDir: "../apps/zolik/local/site",
    emptyOutDir: true,
    target: TARGET,
    modulePreload: { polyfill: false }, // No served page has such a link, and it takes room.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // What every page needs compresses better as one file than as the pieces that lazy
            // parts share with it.
            { name: "site", tags: ["$initial"], priority: 2 },
            { name: messagesChunk, debugName: "messages", includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
  server: {
    proxy: {
      // The server builds the addresses in its config from the Host header, so that is kept.
      "/config.json": { target: server },
      "/auth": { target: server },
      "/ws": { target: server, ws: true },
    },
  },
  test: { include: ["{src,tools}/**/*.test.ts"] },
});
