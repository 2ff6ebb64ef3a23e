import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { anonymousClient } from "../connection/anonymous";
import { newGuestToken } from "../connection/guest";
import type { ReaderProps, SiteProps } from "../features/feature";
import { path } from "../lib/route";
import { Reminder, Slot } from "../ui";
import { Offline } from "./Banners";
import { follow } from "./this-tab";

interface Props extends SiteProps {
  page: { Shown: ComponentType<ReaderProps>; id: string };
}

/** A public page for a visitor. Their token is thrown away, and the server never stores it. */
export function Reading({ page, ...site }: Props) {
  const client = useMemo(() => {
    const url = site.session.urlFor(newGuestToken());
    return anonymousClient(async () => url);
  }, [site.session]);
  useLayoutEffect(() => follow(client), [client]);
  return (
    <Reminder.Provider value={<Slot name="pageTop" client={client} />}>
      <page.Shown key={path.value} {...site} client={client} player={null} id={page.id} />
      <Offline shown={client.connection.status.value === "offline"} />
    </Reminder.Provider>
  );
}
