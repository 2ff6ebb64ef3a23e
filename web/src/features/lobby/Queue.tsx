import { useEffect, useState } from "preact/hooks";
import type { Client } from "../../connection/client";
import type { Intent } from "../../connection/intent";
import type { QueueSize, QueueWait } from "../../protocol/wire";
import { SUITS } from "../../rules/cards";
import { ActionButton, Failure, Pip, useAttempt, useWakeLock } from "../../ui";
import { Leaving } from "./Leaving";
import { practiceOf } from "./last-choices";
import { t } from "./lazy-texts";
import { asMet, hasBot } from "./queues";
import "./Queue.css";

const PATIENCE_MS = 30_000;

interface Props {
  client: Client;
  waiting: QueueWait;
  queues: readonly QueueSize[] | null;
}

const queueName = ({ game, seats }: QueueWait | QueueSize) =>
  `${t(`queue.${game}`)}, ${t("lobby.players", { count: seats })}`;

export function Queue({ client, waiting, queues }: Props) {
  useWakeLock(); // A phone that sleeps loses its place.
  const attempt = useAttempt();
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), waiting.since + PATIENCE_MS - client.clock.now());
    return () => clearTimeout(timer);
  }, [client, waiting.since]);

  const isMine = ({ game, seats }: QueueSize) => game === waiting.game && seats === waiting.seats;
  const met = asMet(queues ?? [], waiting.with_bots);
  // A queue may hold enough for a table and not seat them, as when one blocks another.
  const here = Math.min(waiting.seats - 1, Math.max(1, met.find(isMine)?.waiting ?? 0));
  const others = met.filter((queue) => queue.waiting > 0 && !isMine(queue));
  const action = (label: string, act: (intent: Intent) => Promise<unknown>) => (
    <ActionButton key={label} attempt={attempt} label={label} act={act} />
  );
  const change =
    ({ game, seats }: QueueSize | QueueWait, with_bots = waiting.with_bots) =>
    (intent: Intent) =>
      client.seekSeat("join_queue", { game, seats, with_bots, switch: true }, intent);
  const isLeaving = client.wait.leaving.value;
  return (
    <section class="panel narrow">
      <div class="searching" role="status">
        <div class="suits">
          {SUITS.map((suit) => (
            <Pip key={suit} of={suit} />
          ))}
        </div>
        <h1>{t("queue.waiting")}</h1>
        <p class="aside">
          {queueName(waiting)}
          {waiting.with_bots && `, ${t("queue.botsAllowed")}`}
          {queues && ` · ${t("queue.here", { here, seats: waiting.seats })}`}
        </p>
      </div>
      <Leaving client={client} label={t("site.cancel")} />
      <Failure attempt={attempt} />
      {!isLeaving && !waiting.with_bots && hasBot(met.find(isMine)) && (
        <div class="meanwhile">
          <p role="status">{t("queue.botWaits")}</p>
          {action(t("queue.withBots"), change(waiting, true))}
        </div>
      )}
      {!isLeaving && long && others.length > 0 && (
        <div class="meanwhile">
          <p role="status">{t("queue.others")}</p>
          {others.map((queue) =>
            action(
              `${queueName(queue)} · ${t("queue.count", { count: queue.waiting })}`,
              change(queue),
            ),
          )}
        </div>
      )}
      {!isLeaving && long && client.tables.live.value.length === 0 && (
        <div class="meanwhile">
          <p role="status">{t("queue.practiseText")}</p>
          {action(t("queue.practise"), (intent) =>
            client.request("practice", practiceOf(), intent),
          )}
        </div>
      )}
    </section>
  );
}
