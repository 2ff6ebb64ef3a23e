import { ahead, lazy, lazyPart, Tab } from "../../ui";
import type { Feature } from "../feature";
import { AccountGate } from "./AccountGate";
import { guestName, proposal, registration } from "./registration";
import { ToEntrance } from "./ToEntrance";
import { t } from "./texts";

const PERSON = "M12 4a4 4 0 1 0 .01 0M4 20q1-5 8-5t8 5";

// One component for all its forms, so that what was typed in one is still there in the next.
const Entrance = lazy(async () => (await import("./Entrance")).Entrance);
const AfterMatch = ahead(lazyPart(async () => (await import("./GuestOffer")).AfterMatch));
const InMenu = lazyPart(async () => (await import("./GuestOffer")).InMenu);
const Claiming = lazy(async () => (await import("./Entrance")).Claiming);
const ClaimingAside = lazyPart(async () => (await import("./Entrance")).Claiming);

export const accounts: Feature = {
  order: 60,
  guestPages: { "/account": lazy(async () => (await import("./Account")).Account) },
  visitorPages: {
    "/sign-in": Entrance,
    "/sign-up": Entrance,
    "/confirm": Entrance,
    "/forgot": Entrance,
    "/reset": Entrance,
    "/join/ID": lazy(async () => (await import("./Invited")).Invited),
  },
  slots: {
    tabs: ({ player }) =>
      player ? (
        <Tab to="/account" icon={PERSON} label={t("account.title")} />
      ) : (
        <Tab to="/sign-in" icon={PERSON} label={t("account.signInSubmit")} />
      ),
    signInNeeded: ToEntrance,
    claiming: (props) => (props.isPage ? <Claiming {...props} /> : <ClaimingAside {...props} />),
    tableMenu: InMenu,
    matchResult: AfterMatch,
  },
  Gate: AccountGate,
  forgetAccount: () => {
    for (const stored of [registration, proposal, guestName]) stored.write(null);
  },
};
