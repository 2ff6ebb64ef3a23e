import { withMessages } from "../i18n/language";
import type { View } from "../protocol/wire";
import menu from "./lazy-menu-messages.json";

const t = withMessages(menu);

/** What resigning means, for a player who is asked away from that table. */
export const resignCosts = ({ rated, tournament }: View): string =>
  [
    t("table.resignText"),
    rated && t("table.resignRated"),
    tournament && t("table.resignTournament"),
  ]
    .filter(Boolean)
    .join(" ");
