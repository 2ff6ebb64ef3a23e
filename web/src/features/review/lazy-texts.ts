import { withMessages } from "../../i18n/language";
import limits from "../../ui/lazy-limit-messages.json";
import lazyMessages from "./lazy-messages.json";

export const t = withMessages(lazyMessages, limits);
