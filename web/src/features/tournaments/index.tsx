import { lazy, lazyPart, Tab, type TableProps } from "../../ui";
import type { Feature } from "../feature";
import { t } from "./texts";

const CUP = "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 15v5M8 20h8";

const AtTable = lazyPart(async () => (await import("./AtTable")).AtTable);
const InTournament = (props: TableProps) => (props.view.tournament ? <AtTable {...props} /> : null);

export const tournaments: Feature = {
  order: 20,
  pages: { "/tournaments/new": lazy(async () => (await import("./NewTournament")).NewTournament) },
  readerPages: {
    "/tournaments": lazy(async () => (await import("./Tournaments")).Tournaments),
    "/tournament/ID": lazy(async () => (await import("./TournamentPage")).TournamentPage),
  },
  slots: {
    tabs: () => <Tab to="/tournaments" icon={CUP} label={t("tournaments.title")} />,
    lobby: lazyPart(async () => (await import("./Offer")).Offer),
    beforeMatch: lazyPart(async () => (await import("./Offer")).UpcomingRounds),
    tableBar: InTournament,
    tableMenu: InTournament,
    resigning: InTournament,
    matchResult: InTournament,
  },
};
