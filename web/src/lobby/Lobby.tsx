import { useSignal } from "@preact/signals";
import { isUnnamed, NameForm } from "../account/NameForm";
import type { Session } from "../account/session";
import type { Client } from "../connection/client";
import { t } from "../i18n/language";
import type { Player } from "../protocol/wire";
import { Page } from "../shell/Page";
import { storedInBrowser } from "../shell/storage";
import { Invitation } from "./Invitation";
import { PracticeOffer, PrivateOffer, QueueOffer } from "./Offers";
import { WaitingRoom } from "./WaitingRoom";

const askedForName = storedInBrowser<string>("askedForName");

export function Lobby(props: { client: Client; session: Session; player: Player }) {
  const { client, session, player } = props;
  const naming = useSignal(isUnnamed(player) && askedForName.read() !== player.id);
  const waiting = client.wait.current.value;

  if (naming.value) {
    const done = () => {
      askedForName.write(player.id);
      naming.value = false;
    };
    return (
      <Page>
        <NameForm client={client} player={player} onDone={done} />
      </Page>
    );
  }
  return (
    <Page>
      <Invitation client={client} />
      {waiting && <WaitingRoom client={client} waiting={waiting} />}
      {/* Hidden rather than gone, so that a cancelled wait finds its choices as they were. */}
      <div class="lobby" hidden={waiting !== null}>
        <div class="identity">
          <h1>
            <small>{t("lobby.greeting")}</small> <bdi>{player.name}</bdi>
          </h1>
          <button type="button" class="link" onClick={() => (naming.value = true)}>
            {t("name.change")}
          </button>
          <button type="button" class="link" onClick={() => session.signOut()}>
            {t("account.signOut")}
          </button>
        </div>
        <QueueOffer client={client} />
        <PracticeOffer client={client} />
        <PrivateOffer client={client} />
      </div>
    </Page>
  );
}
