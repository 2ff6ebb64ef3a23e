import { playerPath } from "../../lib/route";
import { lazy, Tab } from "../../ui";
import type { Feature } from "../feature";
import { t } from "./texts";

const RISING_LINE = "M4 4v16h16M8 15l4-5 3 3 5-6";
const PODIUM = "M9 20V5h6v15M9 11H3v9h18v-6h-6";

export const profiles: Feature = {
  order: 30,
  readerPages: {
    "/player/ID": lazy(async () => (await import("./Profile")).Profile),
    "/leaderboard": lazy(async () => (await import("./Leaderboard")).Leaderboard),
  },
  slots: {
    tabs: ({ player }) => (
      <>
        {player && <Tab to={playerPath(player.id)} icon={RISING_LINE} label={t("tabs.profile")} />}
        <Tab to="/leaderboard" icon={PODIUM} label={t("tabs.leaderboard")} />
      </>
    ),
  },
};
