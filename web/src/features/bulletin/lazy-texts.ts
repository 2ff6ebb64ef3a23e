import { withMessages } from "../../i18n/language";
import lazyMessages from "./lazy-messages.json";

export const t = withMessages(lazyMessages);
