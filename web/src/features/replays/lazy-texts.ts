import cs from "../../i18n/cs/replay.json";
import en from "../../i18n/en/replay.json";
import { withMessages } from "../../i18n/language";

export const t = withMessages(cs, en);
