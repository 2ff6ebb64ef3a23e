import cs from "../../i18n/cs/data.json";
import en from "../../i18n/en/data.json";
import { withMessages } from "../../i18n/language";

export const t = withMessages(cs, en);
