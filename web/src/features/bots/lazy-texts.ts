import { withMessages } from "../../i18n/language";
import limits from "../../ui/lazy-limit-messages.json";
import names from "../../ui/lazy-name-messages.json";
import lazyMessages from "./lazy-messages.json";

export const t = withMessages(lazyMessages, names, limits);
