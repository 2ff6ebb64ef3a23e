import { invitation } from "../../lib/followed-link";
import { codeIn, path } from "../../lib/route";
import { ahead, lazy, lazyContent, lazyPart, Tab } from "../../ui";
import type { Feature } from "../feature";
import { AsGuest, QuickPractice } from "./QuickPractice";
import { t } from "./texts";

const TWO_CARDS = "M9 4h11v16H9ZM9 6 3 8l3.5 12L9 19.3";

const Lobby = ahead(lazy(async () => (await import("./Lobby")).Lobby));
const Invitation = lazyPart(async () => (await import("./Invitation")).Invitation);

// It stays once it has been needed, to ask its question after the address has changed.
let wasInvited = false;

export const lobby: Feature = {
  order: 10,
  readerPages: { "/play": Lobby },
  guestPages: { "/practice": QuickPractice, "/join/ID": Lobby },
  visitorPages: { "/practice": AsGuest },
  slots: {
    tabs: () => <Tab to="/play" icon={TWO_CARDS} label={t("lobby.title")} />,
    signedIn: ({ client }) => {
      wasInvited ||= Boolean(codeIn(path.value) ?? invitation.read());
      return wasInvited ? <Invitation client={client} /> : null;
    },
    matchResult: ahead(lazyContent(async () => (await import("./NextMatch")).NextMatch)),
  },
};
