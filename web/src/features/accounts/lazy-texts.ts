import { withMessages } from "../../i18n/language";
import cognito from "../../ui/lazy-cognito-messages.json";
import names from "../../ui/lazy-name-messages.json";
import lazyMessages from "./lazy-messages.json";
import messages from "./messages.json";

export const t = withMessages(messages, lazyMessages, names, cognito);
export type Key = Parameters<typeof t>[0];
