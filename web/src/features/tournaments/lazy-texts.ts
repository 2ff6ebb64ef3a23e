import cs from "../../i18n/cs/tournament.json";
import en from "../../i18n/en/tournament.json";
import { withMessages } from "../../i18n/language";

export const t = withMessages(cs, en);
export type Key = Parameters<typeof t>[0];
