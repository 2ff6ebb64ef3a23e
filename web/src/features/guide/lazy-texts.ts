import cs from "../../i18n/cs/answers.json";
import en from "../../i18n/en/answers.json";
import { withMessages } from "../../i18n/language";

export const t = withMessages(cs, en);
