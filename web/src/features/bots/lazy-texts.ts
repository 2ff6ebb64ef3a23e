import cs from "../../i18n/cs/bots.json";
import en from "../../i18n/en/bots.json";
import { withMessages } from "../../i18n/language";

export const t = withMessages(cs, en);
