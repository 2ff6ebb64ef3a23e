/**
 * Writes `generated/limits.ts`: the schema's `x-limits` as `LIMITS`, and the fields of the house
 * rules and of each request as constants of their own, so that a page bundles only those it uses.
 */

import { readFileSync, writeFileSync } from "node:fs";

const schema = JSON.parse(readFileSync("src/protocol/schema.json", "utf8"));

/** See `Field` in `src/protocol/limits.ts`. */
function fieldOf(property) {
  const variants = property.anyOf ?? [property];
  const value = variants.find(({ type }) => type !== "null");
  const nullable = variants.some(({ type }) => type === "null") || undefined;
  const options = (schema.$defs[value.$ref?.split("/").at(-1)] ?? value).enum;
  return { default: property.default, min: value.minimum, max: value.maximum, options, nullable };
}

const constants = { LIMITS: schema["x-limits"] };
for (const [name, { properties }] of Object.entries(schema.$defs)) {
  if (name !== "HouseRules" && !name.endsWith("Request")) continue;
  const fields = Object.entries(properties).filter(([key]) => key !== "action" && key !== "id");
  const constant = name.replace(/(?<=.)[A-Z]/g, "_$&").toUpperCase();
  constants[constant] = Object.fromEntries(fields.map(([key, one]) => [key, fieldOf(one)]));
}
const lines = Object.entries(constants).map(
  ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
);
writeFileSync("generated/limits.ts", lines.join(""));
