import type { SiteProps } from "../features/feature";
import { t } from "../i18n/language";
import { destination, lastRead } from "../lib/followed-link";
import { path, tableIn } from "../lib/route";
import { LinkButton, lazy, Message, Slot } from "../ui";
import { accountPage, playerPage, publicPage, readerPage, visitorPage } from "./features";
import { Reading } from "./Reading";
import { SignedIn } from "./SignedIn";

const Farewell = lazy(async () => (await import("./Parting")).Farewell);
const GuestErased = lazy(async () => (await import("./Parting")).GuestErased);

export function App(props: SiteProps) {
  const { session } = props;
  const account = session.account.value;
  if (account !== null) return <SignedIn key={account} {...props} />;
  const address = path.value;
  if (session.guestErased.value) return <GuestErased session={session} />;
  if (address === "/") lastRead.write(null);
  const page = publicPage(address) ?? visitorPage(address);
  // A player whose session has ended is told why, and is not shown the front page.
  const ended = session.interrupted.value;
  if (page && !(address === "/" && ended)) return <page.Shown {...props} />;
  if (ended && session.ending.value === "deleted") return <Farewell session={session} />;
  const read = accountPage(address) ? null : readerPage(address);
  // The lobby is where a player whose sign-in has ended comes back to, and must be told so.
  const isOut = ended || (address === "/play" && (session.ending.value ?? "deleted") !== "deleted");
  if (read && !isOut) {
    lastRead.write(address + location.hash);
    return <Reading {...props} page={read} />;
  }

  // A relative may be sent a table's address in place of its invitation.
  if (tableIn(address) && !session.isReturning() && !session.ending.value) {
    return (
      <Message title={t("table.notFound")} text={t("table.notInvitation")}>
        <LinkButton to="/" label={t("site.home")} primary />
        <LinkButton to="/sign-in" label={t("table.signIn")} />
      </Message>
    );
  }

  // Whoever signs out on their account's page does not mean to come back to it.
  if (address === "/account") destination.write(null);
  // Signing in leads to the lobby or the player's table anyway, so these are not remembered.
  else if (!tableIn(address) && !["/", "/play"].includes(address)) {
    if (!playerPage(address)) {
      return <Message title={t("site.notFound")} text={t("site.notFoundText")} />;
    }
    destination.write(address + location.hash);
  }
  return <Slot name="signInNeeded" session={session} />;
}
