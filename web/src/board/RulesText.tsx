import { ahead, lazyContent } from "../ui";

/** The rules at a table, which can deal its first hand without them. */
export const RulesText = ahead(lazyContent(async () => (await import("./TableRules")).TableRules));
