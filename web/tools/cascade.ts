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
