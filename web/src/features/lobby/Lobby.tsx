import { useLayoutEffect, useState } from "preact/hooks";
import type { Player, QueueSize } from "../../protocol/wire";
import { Link, Marks, Page, Rating, Slot, Tabs } from "../../ui";
import { becomePlayer } from "../../ui/as-player";
import { isUnnamed, nameWanted } from "../../ui/guests";
import type { ReaderProps } from "../feature";
import { t } from "./lazy-texts";
import type { Step } from "./Offer";
import { PracticeOffer } from "./PracticeOffer";
import { PrivateOffer } from "./PrivateOffer";
import { Queue } from "./Queue";
import { QueueNeedsAccount, QueueOffer } from "./QueueOffer";
import { useQueues } from "./queues";
import { WaitingRoom } from "./WaitingRoom";
import "./Lobby.css";

/** Outlives the page, which is drawn anew once a visitor is a guest, and once a guest is named. */
let stepAhead: Step | null = null;

export function Lobby(props: ReaderProps) {
  const { client, player } = props;
  const waiting = client.wait.current.value;
  // Where no count is shown, none is asked for.
  const showsCounts = player && !player.guest && waiting?.kind !== "table";
  const queues = useQueues(client, showsCounts ? (waiting?.kind ?? "lobby") : null);
  if (waiting?.kind === "queue") {
    return (
      <Page title={t("queue.waiting")}>
        <Slot name="beforeMatch" client={client} />
        <Queue
          key={`${waiting.game} ${waiting.seats}`}
          client={client}
          waiting={waiting}
          queues={queues}
        />
      </Page>
    );
  }
  if (waiting) {
    return (
      <Page title={t("private.title")}>
        <Slot name="beforeMatch" client={client} />
        <WaitingRoom
          client={client}
          waiting={waiting}
          mayStart={Boolean(waiting.room) || waiting.host === player?.id}
        />
      </Page>
    );
  }
  return (
    <Page title={t("lobby.title")}>
      <Tabs player={player} />
      {(client.wait.expired.value || client.wait.lost.value) && (
        <p class="notice" role="alert">
          {t(client.wait.lost.value ? "queue.lost" : "private.expired")}
        </p>
      )}
      <Slot name="beforeMatch" client={client} />
      <Offers {...props} queues={queues} />
    </Page>
  );
}

function Offers(props: ReaderProps & { queues: readonly QueueSize[] | null }) {
  const { client, session, player, queues } = props;
  const [step, setStep] = useState(player && stepAhead);
  useLayoutEffect(() => {
    stepAhead = null;
  }, []);
  function take(next: Step | null) {
    if (!player || (player.guest && isUnnamed(player))) stepAhead = next;
    if (next === "create" || next === "join") nameWanted.value = true;
    if (player) setStep(next);
    else becomePlayer(session);
  }
  const shared = { client, step, take };
  return (
    <div class="lobby">
      <Identity player={player} />
      {player && <Slot name="lobbyTop" client={client} />}
      <PracticeOffer {...shared} />
      <PrivateOffer {...shared} />
      {player && !player.guest ? <QueueOffer {...shared} queues={queues} /> : <QueueNeedsAccount />}
      <Slot name="lobby" client={client} />
    </div>
  );
}

function Identity({ player }: { player: Player | null }) {
  if (!player) return <h1 class="spoken">{t("lobby.title")}</h1>;
  return (
    <div class="identity">
      <h1>
        <small>{t("lobby.greeting")}</small> <bdi>{player.name}</bdi>{" "}
        {player.guest ? <Marks player={player} /> : <Rating of={player} />}
      </h1>
      {player.guest && <Link to="/account">{t("lobby.guestOnly")}</Link>}
    </div>
  );
}
