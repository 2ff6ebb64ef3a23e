import type { Intent } from "../../connection/intent";
import { blocksOtherPlay } from "../../connection/tables";
import { listOf } from "../../i18n/language";
import { go } from "../../lib/route";
import { ActionButton, Failure, nameOf, Slot, type TableProps, useAttempt } from "../../ui";
import { Leaving } from "./Leaving";
import { lastChoices } from "./last-choices";
import { type Key, t } from "./lazy-texts";

/** The ways from a result to the next match. */
export function NextMatch({ client, view }: TableProps) {
  const attempt = useAttempt();
  const action = (label: Key, act: (intent: Intent) => Promise<unknown>, primary = false) => (
    <ActionButton attempt={attempt} label={t(label)} act={act} class={primary ? "primary" : ""} />
  );
  const seats = view.players.length;
  const names = (which: (seat: number) => boolean) =>
    view.players
      .filter(({ kind }, seat) => kind !== "computer" && seat !== view.seat && which(seat))
      .map(nameOf);
  const willing = names((seat) => view.rematch.includes(seat));
  const waiting = client.wait.current.value;
  const mayRematch = view.status === "finished" && view.allows.includes("rematch");

  const level = view.players.find((player) => player.level)?.level ?? undefined;
  const practise = (intent: Intent) =>
    client.request("practice", { seats, level, rules: view.rules }, intent);
  const rematch = (intent: Intent) => client.seekSeat("rematch", { table: view.table }, intent);
  async function queue(intent: Intent) {
    const game = view.rules.deals ? "quick" : "classic";
    await client.seekSeat(
      "join_queue",
      { seats, game, with_bots: lastChoices.value.withBots },
      intent,
    );
    if (client.wait.current.value) go("/play");
  }

  // A tournament seats its next match itself.
  if (view.tournament) return null;
  if (waiting?.kind === "table" && waiting.rematch_of === view.table) {
    return (
      <>
        <p class="notice" role="status">
          {t("match.awaited", { names: listOf(names((seat) => !view.rematch.includes(seat))) })}
        </p>
        <Leaving client={client} label={t("match.withdraw")} />
      </>
    );
  }
  return (
    <>
      {blocksOtherPlay(view) && <Slot name="beforeMatch" client={client} />}
      {willing.length > 0 && (
        <p class="notice" role="alert">
          {t("match.offered", { names: listOf(willing), count: willing.length })}
        </p>
      )}
      <Failure attempt={attempt} />
      {view.kind === "practice" && action("match.again", practise, true)}
      {mayRematch &&
        !waiting &&
        action(willing[0] ? "match.accept" : "match.rematch", rematch, true)}
      {view.kind === "rated" && !waiting && action("match.newOpponents", queue)}
    </>
  );
}
