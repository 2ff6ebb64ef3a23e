/** A player gets the name that they gave on their way in, and is asked for another if it is refused. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Intent } from "../../connection/intent";
import { t } from "../../i18n/language";
import { codeIn, path, tableIn } from "../../lib/route";
import { storedInBrowser } from "../../lib/storage";
import { lazy, Pending, useAttempt } from "../../ui";
import { isUnnamed, nameWanted } from "../../ui/guests";
import type { MemberProps } from "../feature";
import { guestName, registration } from "./registration";

const declinedBy = storedInBrowser<string>("askedForName");
const NameForm = lazy(async () => (await import("./NameForm")).NameForm);

function givenName({ session, player }: MemberProps): string {
  if (player.guest) return guestName.read() ?? "";
  const registered = registration.read();
  const counts = isUnnamed(player) || registered?.replaces;
  return counts && registered?.email === session.email.value ? registered.name : "";
}

export function NamingGate(props: MemberProps & { children: ComponentChildren }) {
  const { client, player, children } = props;
  const given = givenName(props);
  const name = useSignal(given);
  const typing = useSignal(!given);
  const done = useSignal(!given && (!isUnnamed(player) || declinedBy.read() === player.id));
  const attempt = useAttempt();
  const finish = () => {
    declinedBy.write(player.id);
    // A guest's sign-up may be waiting for its code.
    (player.guest ? guestName : registration).write(null);
    done.value = true;
  };
  const save = (intent: Intent) => client.setName(name.value, intent).then(finish);
  useLayoutEffect(() => {
    if (done.value) finish();
    else if (given) void attempt.run(save).then(() => (typing.value = true));
  }, []);

  const meetsPeople = nameWanted.value || codeIn(path.value) !== null;
  const isWanted = !player.guest || given !== "" || (meetsPeople && isUnnamed(player));
  // At a table the clock is running, so the question waits.
  if (done.value || !isWanted || tableIn(path.value)) return <>{children}</>;
  if (!typing.value) return <Pending text={t("connection.connecting")} />;
  return <NameForm name={name} save={save} attempt={attempt} skip={finish} />;
}
