import { Tab } from "../../ui";
import type { Feature } from "../feature";
import { Invitation } from "./Invitation";
import { Lobby } from "./Lobby";
import { NextMatch } from "./NextMatch";
import { t } from "./texts";

const TWO_CARDS = "M9 4h11v16H9ZM9 6 3 8l3.5 12L9 19.3";

export const lobby: Feature = {
  order: 10,
  pages: { "/play": Lobby, "/join/ID": Lobby },
  slots: {
    tabs: () => <Tab to="/play" icon={TWO_CARDS} label={t("lobby.title")} />,
    signedIn: Invitation,
    matchResult: NextMatch,
  },
};
