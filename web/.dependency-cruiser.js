/** Imports run down this list. Folders on one line do not import each other. */
const LAYERS = [
  ["app"],
  ["features"],
  ["board"],
  ["ui"],
  ["connection", "staging"],
  ["rules", "i18n"],
  ["lib", "protocol"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;
const unlisted = { path: "^src/", pathNot: within(LAYERS.flat()) };

const rules = [
  ...LAYERS.flatMap((layer, at) =>
    layer.map((folder) => ({
      name: `${folder}-imports-only-what-lies-below`,
      from: { path: within([folder]) },
      to: {
        pathNot: [within([folder, ...LAYERS.slice(at + 1).flat()]), "^(node_modules|generated)/"],
        dependencyTypesNot: ["core"],
      },
    })),
  ),
  {
    name: "no-feature-imports-another",
    from: { path: "^src/features/([^/]+)" },
    to: { path: "^src/features/", pathNot: ["^src/features/$1/", "^src/features/feature\\.ts$"] },
  },
  {
    name: "only-the-list-imports-features",
    from: { path: "^src/app/", pathNot: "^src/app/feature-list\\.ts$" },
    to: { path: "^src/features/[^/]+/" },
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "every-import-resolves", from: {}, to: { couldNotResolve: true } },
  // The second catches a file that imports nothing and is imported by nothing.
  { name: "every-folder-has-a-layer", from: unlisted, to: {} },
  { name: "every-lone-file-has-a-layer", from: { ...unlisted, orphan: true }, to: {} },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    // TypeScript 7 has no API for other tools, so the package named `typescript` is version 6.
    parser: "tsc",
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
