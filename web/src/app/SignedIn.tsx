import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Client } from "../connection/client";
import type { MemberProps, SiteProps } from "../features/feature";
import { t } from "../i18n/language";
import { destination, lastRead } from "../lib/followed-link";
import { go, path, replacePath, tableIn, tablePath } from "../lib/route";
import { Button, lazy, Message, Pending, Redirect, Reminder, Slot } from "../ui";
import { Claimed, Offline } from "./Banners";
import { Boundary } from "./Boundary";
import { Elsewhere } from "./Elsewhere";
import { accountPage, FEATURES, playerPage, publicPage, visitorPage } from "./features";
import { Surprise } from "./Surprise";
import { TableAddress } from "./TableAddress";
import { follow, thisTab } from "./this-tab";
import { WayBack } from "./WayBack";

const ShutOut = lazy(async () => (await import("./Parting")).ShutOut);

/** All that an account or a guest sees. */
export function SignedIn(props: SiteProps) {
  const { config, session } = props;
  const client = useMemo(
    () => new Client(thisTab(), (suspect) => session.socketUrl(suspect)),
    [session],
  );

  useLayoutEffect(() => follow(client), [client]);
  useWayToTable(client);
  const why = client.connection.shutReason.value;
  useLayoutEffect(() => {
    if (why) session.dismissed(why);
  }, [why, session]);
  const turnedAway = client.turnedAway.value;
  useLayoutEffect(() => {
    if (turnedAway) session.refuseGuest(turnedAway.refusal);
  }, [turnedAway, session]);

  const open = publicPage(path.value);
  const reminder = (
    <>
      <Slot name="pageTop" client={client} />
      <WayBack client={client} />
    </>
  );
  return (
    <Reminder.Provider value={reminder}>
      {/* Inside the client, so that a broken page costs neither the seat nor the wait. */}
      <Boundary>
        {open ? (
          <open.Shown config={config} session={session} />
        ) : (
          <Screen client={client} config={config} session={session} />
        )}
        {session.owesClaim.value && (
          <Slot
            name="claiming"
            client={client}
            session={session}
            isPage={!open && !tableIn(path.value)}
          />
        )}
      </Boundary>
      <Surprise client={client} />
      <Claimed session={session} />
      <Offline
        shown={client.connection.status.value === "offline" && client.player.value !== null}
      />
    </Reminder.Provider>
  );
}

/**
 * A new table takes the player to it. One that was there already lets them finish their page,
 * unless it is a tournament's, which they may not know has begun. A result that came meanwhile
 * takes them only from the lobby, and never from a link that they followed.
 */
function useWayToTable(client: Client): void {
  const table = client.tables.shown.value?.table;
  const greeted = client.player.value !== null;
  const wasGreeted = useRef(false);
  useLayoutEffect(() => {
    const address = path.peek();
    const arriving = !wasGreeted.current;
    wasGreeted.current = greeted;
    if (!table) return;
    const inLobby = ["/", "/play", "/practice"].includes(address);
    if (!inLobby && client.tables.live.peek().length === 0) return;
    if (arriving && !inLobby) {
      // An old table's address gives way to a seat where the clock is running.
      const seated = client.tables.seated.peek();
      if (tableIn(address) && seated) replacePath(tablePath(table));
      else if (seated?.tournament) go(tablePath(table));
    } else if (arriving || tableIn(address) || address === "/practice")
      replacePath(tablePath(table));
    else go(tablePath(table));
  }, [table, greeted]);
}

function Screen(props: Omit<MemberProps, "player">) {
  const { client, session } = props;
  const status = client.connection.status.value;
  const player = client.player.value;
  const address = path.value;
  const isGuest = session.guestToken.value !== null;
  // The guest's table can be played meanwhile. Any other page waits to be the account's.
  if (session.owesClaim.value && !tableIn(address)) return null;
  const entrance = playerPage(address) ? null : visitorPage(address);
  if (entrance && isGuest && address !== "/") return <entrance.Shown {...props} />;
  const wanted = isGuest ? null : (destination.read() ?? lastRead.read());
  if (entrance) return <Redirect to={wanted ?? "/play"} />;
  if (isGuest && accountPage(address)) {
    destination.write(address + location.hash);
    return <Slot name="signInNeeded" session={session} />;
  }
  if (status === "standby") return <Elsewhere client={client} />;
  if (status === "shut") return <ShutOut client={client} session={session} />;
  if (player && status !== "connecting") return <Greeted {...props} player={player} />;
  return (
    <Pending text={t("connection.connecting")}>
      {status === "offline" && !isGuest && (
        <Button label={t("account.signOut")} class="link" onClick={() => session.signOut()} />
      )}
    </Pending>
  );
}

function Greeted(props: MemberProps) {
  const { client } = props;
  useEffect(() => {
    destination.write(null);
    lastRead.write(null);
  }, []);
  const address = path.value;
  const table = tableIn(address);
  const page = playerPage(address);
  return FEATURES.reduceRight(
    (inner, { Gate }) => (Gate ? <Gate {...props}>{inner}</Gate> : inner),
    <>
      <Slot name="signedIn" client={client} />
      {table ? (
        <TableAddress key={table} client={client} table={table} />
      ) : page ? (
        <page.Shown key={address} {...props} id={page.id} />
      ) : (
        <Message title={t("site.notFound")} text={t("site.notFoundText")} />
      )}
    </>,
  );
}
