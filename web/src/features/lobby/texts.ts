import { withMessages } from "../../i18n/language";
import messages from "./messages.json";

export const t = withMessages(messages);
