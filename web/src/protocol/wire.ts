// Generated from schema.json by `npm run wire`, outside `src` so that a build changes no source.
export type * from "../../generated/wire";
