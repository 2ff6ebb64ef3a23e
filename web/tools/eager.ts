import type { Plugin } from "vite";

/**
 * Has Chromium compile the whole first script in the background while it downloads. Otherwise each
 * function is compiled when it is first called, which holds up a page's first taps.
 */
export const compiledEagerly: Plugin = {
  name: "compiled-eagerly",
  generateBundle: {
    order: "post", // The hint counts only on the first line, where Vite writes too.
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && file.isEntry) {
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      }
    },
  },
};
