import { withMessages } from "../../i18n/language";
import lazyMessages from "./lazy-messages.json";
import messages from "./messages.json";

export const t = withMessages(messages, lazyMessages);
export type Key = Parameters<typeof t>[0];
