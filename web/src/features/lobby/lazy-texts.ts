import { withMessages } from "../../i18n/language";
import limits from "../../ui/lazy-limit-messages.json";
import lazyMessages from "./lazy-messages.json";
import messages from "./messages.json";

export const t = withMessages(messages, lazyMessages, limits);
export type Key = Parameters<typeof t>[0];
