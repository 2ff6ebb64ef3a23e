import { t } from "../i18n/language";
import type { Player } from "../protocol/wire";
import { Link } from "./Link";
import { playerPath } from "./route";

/** The signed-in player's own pages. */
export function Tabs({ player }: { player: Player }) {
  return (
    <nav class="tabs" aria-label={t("tabs.title")}>
      <Link to="/play">{t("lobby.title")}</Link>
      <Link to="/tournaments">{t("tournaments.title")}</Link>
      <Link to={playerPath(player.id)}>{t("tabs.profile")}</Link>
      <Link to="/leaderboard">{t("tabs.leaderboard")}</Link>
      <Link to="/bots">{t("tabs.bots")}</Link>
      <Link to="/account">{t("account.title")}</Link>
    </nav>
  );
}
