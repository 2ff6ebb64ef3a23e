import { withMessages } from "../../i18n/language";
import names from "../../ui/lazy-name-messages.json";
import lazyMessages from "./lazy-messages.json";

export const t = withMessages(lazyMessages, names);
