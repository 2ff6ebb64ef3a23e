import type { Intent } from "../../connection/intent";
import type { QueueSize } from "../../protocol/wire";
import { ActionButton, Checkbox, Dialog, Failure, Form, LinkButton, useAttempt } from "../../ui";
import { Games, Seats } from "./choices";
import { choose, lastChoices } from "./last-choices";
import { t } from "./lazy-texts";
import { lengthText } from "./lengths";
import { Change, Offer, type OfferProps } from "./Offer";
import { asMet, hasBot } from "./queues";

export function QueueOffer(props: OfferProps & { queues: readonly QueueSize[] | null }) {
  const { client, step, take, queues } = props;
  const { game, queueSeats: seats, withBots } = lastChoices.value;
  const attempt = useAttempt();
  const join = (intent: Intent) =>
    client.seekSeat("join_queue", { game, seats, with_bots: withBots }, intent);
  const met = asMet(queues ?? [], withBots);
  const waitingFor = (game: string, seats: number) =>
    met.find((queue) => queue.game === game && queue.seats === seats)?.waiting ?? 0;
  const countText = (count: number) => (count > 0 ? t("queue.count", { count }) : undefined);
  const count = waitingFor(game, seats);

  function news(): string {
    if (!queues) return "";
    if (count > 0) return t("queue.waitingHere", { count });
    const chosen = queues.find((one) => one.game === game && one.seats === seats);
    if (!withBots && hasBot(chosen)) return t("queue.botWaits");
    return t(met.some((one) => one.waiting > 0) ? "queue.waitingElsewhere" : "queue.nobody");
  }
  const summary = [
    t(`queue.${game}`),
    t("lobby.players", { count: seats }),
    t("queue.rated"),
    lengthText(game, seats),
  ];
  return (
    <Offer kind="queue" text={summary.join(" · ")}>
      <small class="news">{news()}</small>
      <div class="buttons">
        <ActionButton
          attempt={attempt}
          label={t("queue.find")}
          class={count > 0 ? "primary" : ""}
          act={join}
        />
        <Change kind="queue" onClick={() => take("queue")} />
      </div>
      <Failure attempt={attempt} />
      {step === "queue" && (
        <Dialog title={t("queue.title")} onClose={() => take(null)}>
          <Form submit={t("queue.begin")} action={(intent) => join(intent).then(() => take(null))}>
            <Seats
              value={seats}
              note={(size) => countText(waitingFor(game, size))}
              onChange={(queueSeats) => choose({ queueSeats })}
            />
            <Games
              value={game}
              seats={seats}
              note={(one) =>
                [lengthText(one, seats), countText(waitingFor(one, seats))]
                  .filter(Boolean)
                  .join(", ")
              }
              onChange={(one) => choose({ game: one })}
            />
            <Checkbox
              label={t("queue.withBots")}
              checked={withBots}
              onChange={(on) => choose({ withBots: on })}
            />
          </Form>
        </Dialog>
      )}
    </Offer>
  );
}

/** For a visitor or a guest. */
export function QueueNeedsAccount() {
  return (
    <Offer kind="queue" text={t("queue.needsAccount")}>
      <div class="buttons">
        <LinkButton to="/sign-up" label={t("guest.toAccount")} />
        <LinkButton to="/sign-in" label={t("queue.haveAccount")} />
      </div>
    </Offer>
  );
}
