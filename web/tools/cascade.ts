/**
 * Puts each style sheet in the cascade layer of its folder, so a feature's rule beats the board's,
 * and the board's beats `ui`'s, whatever their specificity and whichever was loaded first.
 */

import { relative, sep } from "node:path";
import type { Plugin } from "postcss";

const CASCADE = ["ui", "board", "features", "app"];

export const cascadeLayers: Plugin = {
  postcssPlugin: "cascade-layers",
  Once(root, { AtRule }) {
    const [folder = ""] = relative("src", root.source?.input.file ?? "").split(sep);
    if (!CASCADE.includes(folder)) throw root.error(`Styles belong in ${CASCADE.join(", ")}.`);
    const layer = new AtRule({ name: "layer", params: folder }).append(root.nodes);
    // Every sheet states the order, as any of them may be the first that a browser reads.
    root.append(new AtRule({ name: "layer", params: CASCADE.join(", ") }), layer);
  },
};

/** A script sets the theme. Where none runs, the device's own gets the same colours. */
export const darkWithoutScript: Plugin = {
  postcssPlugin: "dark-without-script",
  Once(root, { AtRule }) {
    root.walkRules(':root[data-theme="dark"]', (rule) => {
      const media = new AtRule({ name: "media", params: "(prefers-color-scheme: dark)" });
      rule.after(media.append(rule.clone({ selector: ":root:not([data-theme])" })));
    });
  },
};
