import errors from "./errors.json";
import guide from "./guide.json";
import players from "./players.json";
import round from "./round.json";
import rules from "./rules.json";
import site from "./site.json";
import table from "./table.json";

export const en = { ...site, ...guide, ...rules, ...table, ...round, ...players, ...errors };
