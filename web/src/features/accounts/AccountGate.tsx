import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { MemberProps } from "../feature";
import { NamingGate } from "./Naming";
import { OwesClaim } from "./owes-claim";

export const endOtherSignIns = ({ client, session }: Pick<MemberProps, "client" | "session">) =>
  session.settleSignOut(() =>
    client.connection.request("sign_out_everywhere", { password_changed: true }),
  );

/** Finishes a change of password that a lost connection or a closed tab has cut short. */
export function AccountGate(props: MemberProps & { children: ComponentChildren }) {
  const isOnline = props.client.connection.status.value === "online";
  useEffect(() => {
    // If it fails it stays owed, which the account's page shows.
    if (isOnline && !props.player.guest) endOtherSignIns(props).catch(() => undefined);
  }, [isOnline]);
  return (
    <OwesClaim.Provider value={props.session.owesClaim.value}>
      <NamingGate {...props} />
    </OwesClaim.Provider>
  );
}
