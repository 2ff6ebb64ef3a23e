import { t } from "../i18n/language";
import { playerPath } from "../lib/route";
import type { Player } from "../protocol/wire";
import { Link } from "./Link";

// Two cards, a cup, a rising line, a podium, a robot and a person.
const ICONS = {
  "lobby.title": "M9 4h11v16H9ZM9 6 3 8l3.5 12L9 19.3",
  "tournaments.title": "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 15v5M8 20h8",
  "tabs.profile": "M4 4v16h16M8 15l4-5 3 3 5-6",
  "tabs.leaderboard": "M9 20V5h6v15M9 11H3v9h18v-6h-6",
  "tabs.bots": "M4 9h16v11H4ZM12 9V4M9 13v2M15 13v2",
  "account.title": "M12 4a4 4 0 1 0 .01 0M4 20q1-5 8-5t8 5",
};

/** The signed-in player's own pages. */
export function Tabs({ player }: { player: Player }) {
  const tab = (name: keyof typeof ICONS, to: string) => (
    <Link to={to}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {t(name)}
    </Link>
  );
  return (
    <nav class="tabs" aria-label={t("tabs.title")}>
      {tab("lobby.title", "/play")}
      {tab("tournaments.title", "/tournaments")}
      {tab("tabs.profile", playerPath(player.id))}
      {tab("tabs.leaderboard", "/leaderboard")}
      {tab("tabs.bots", "/bots")}
      {tab("account.title", "/account")}
    </nav>
  );
}
