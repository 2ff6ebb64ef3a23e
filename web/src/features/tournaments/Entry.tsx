import { useSignal } from "@preact/signals";
import type { Intent } from "../../connection/intent";
import type { RoundTable } from "../../protocol/wire";
import { Button, Dialog, Failure, Form, useAttempt } from "../../ui";
import { AccountOffer } from "../../ui/AccountOffer";
import { OtherMatch, OtherWait } from "./Clash";
import { t } from "./lazy-texts";
import type { TournamentProps } from "./polling";
import { isNear, otherMatch, situationOf, withoutPromise } from "./situation";

/** The player's own part: what they wait for and why, and the way in or out. */
export function Entry(props: TournamentProps & { table: RoundTable | null | undefined }) {
  const { client, tournament, page, accept, table } = props;
  const { entered, you, joinable, status } = tournament;
  const near = isNear(tournament, client.clock.now());
  const attempt = useAttempt();
  const leaving = useSignal(false);
  const ask = () => (leaving.value = true);
  const stay = () => (leaving.value = false);
  const join = (intent: Intent) => client.request("join_tournament", page, intent).then(accept);
  const leave = (intent: Intent) =>
    client.request("leave_tournament", page, intent).then(accept).then(stay);
  const usual = situationOf(tournament, table);
  const wantsSeat = usual === "waiting" || (joinable && (entered || near));
  const match = wantsSeat ? otherMatch(client.tables.seated.value, tournament) : null;
  const waits = wantsSeat && entered && near && client.wait.current.value !== null;
  const situation = match || waits ? withoutPromise(usual) : usual;
  const player = client.player.value;
  if (joinable && (!player || player.guest)) {
    return (
      <div class="entry">
        <AccountOffer why={t("entry.needsAccount")} />
      </div>
    );
  }
  const values = { place: you?.place ?? 0, points: you?.points ?? 0 };
  return (
    <div class="entry">
      {status === "running" && you && you.penalty_per_deal !== null && (
        <b class="so-far">{t("entry.soFar", values)}</b>
      )}
      <p role="status">{situation && t(`situation.${situation}`, values)}</p>
      {match && <OtherMatch key={match.table} client={client} view={match} />}
      {waits && <OtherWait client={client} />}
      {joinable && (
        // One button both joins and leaves, so that it keeps the focus.
        <Button
          label={t(entered ? "entry.leave" : you ? "entry.rejoin" : "entry.join")}
          class={entered ? "" : "primary"}
          onClick={entered ? ask : () => attempt.run(join)}
        />
      )}
      <Failure attempt={attempt} />
      {leaving.value && (
        <Dialog title={t("entry.leaveTitle")} onClose={stay}>
          <p>{t(status === "open" ? "entry.leaveOpen" : "entry.leaveRunning")}</p>
          <Button label={t("entry.stay")} onClick={stay} />
          <Form class="grave" submit={t("entry.leave")} action={leave} />
        </Dialog>
      )}
    </div>
  );
}
