/** A new player gets the name from their sign-up, and is asked for another if it is refused. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import type { Session } from "../../connection/session";
import { t } from "../../i18n/language";
import { storedInBrowser } from "../../lib/storage";
import type { Player } from "../../protocol/wire";
import { useAttempt } from "../../ui/attempt";
import { Form } from "../../ui/forms";
import { Page, Pending } from "../../ui/Page";
import { Name } from "./fields";
import { registration } from "./registration";

const declinedBy = storedInBrowser<string>("askedForName");

/** Whether the player still has the name that the server made up. */
const isUnnamed = (player: Player): boolean => /^Hráč \d{5,}$/.test(player.name);

export function useNaming(client: Client, session: Session, player: Player) {
  const registered = registration.read();
  const registeredName = registered?.email === session.email.value ? registered.name : "";
  const name = useSignal(registeredName);
  const typing = useSignal(!registeredName);
  const done = useSignal(!isUnnamed(player) || declinedBy.read() === player.id);
  const attempt = useAttempt();
  const finish = () => {
    declinedBy.write(player.id);
    registration.write(null);
    done.value = true;
  };
  const save = () => client.setName(name.value).then(finish);
  useLayoutEffect(() => {
    if (done.value) finish();
    else if (registeredName) void attempt.run(save).then(() => (typing.value = true));
  }, []);
  return { needed: !done.value, typing: typing.value, name, attempt, save, finish };
}

export function Naming({ naming }: { naming: ReturnType<typeof useNaming> }) {
  if (!naming.typing) return <Pending text={t("connection.connecting")} />;
  return (
    <Page title={t("name.title")}>
      <section class="panel narrow">
        <h1>{t("name.title")}</h1>
        <Form submit={t("name.save")} action={naming.save} attempt={naming.attempt}>
          <Name value={naming.name} />
        </Form>
        <button type="button" class="link" onClick={naming.finish}>
          {t("name.later")}
        </button>
      </section>
    </Page>
  );
}
