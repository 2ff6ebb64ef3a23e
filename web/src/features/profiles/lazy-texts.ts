import cs from "../../i18n/cs/profile.json";
import en from "../../i18n/en/profile.json";
import { withMessages } from "../../i18n/language";

export const t = withMessages(cs, en);
