import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ScoreSheet } from "../../board/results/ScoreSheet";
import { Intent } from "../../connection/intent";
import { usePolling } from "../../connection/polling";
import { dayOf } from "../../i18n/dates";
import { listOf } from "../../i18n/language";
import { roomPath } from "../../lib/route";
import type { Adjournment, View } from "../../protocol/wire";
import {
  ActionButton,
  Button,
  Failure,
  LinkButton,
  nameOf,
  Page,
  PlayerName,
  Slot,
  type TableProps,
  useAttempt,
  useWakeLock,
} from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import { toResume } from "../../ui/Resuming";
import { Settling } from "../../ui/Settling";
import { t } from "./lazy-texts";
import "./Adjourned.css";

// A player who drops off is no longer ready, and nothing is pushed then.
const EVERY_MS = 10_000;

/** A match that the player is away from, and the way back into it. */
export function Adjourned({ client, view: pushed }: TableProps) {
  const asked = useSignal<View | null>(null);
  usePolling(client, { about: pushed.table, every: EVERY_MS }, async () => {
    asked.value = await client.sync(pushed.table);
  });
  const view = asked.value?.version === pushed.version ? asked.value : pushed;
  const title = t(view.adjournment ? "adjourn.page" : "adjourn.goesOn");
  return (
    <Page title={title}>
      <section class="panel result">
        <h1>{title}</h1>
        {view.adjournment ? (
          <Gathering client={client} view={view} adjournment={view.adjournment} />
        ) : (
          <Return client={client} view={view} />
        )}
        {view.room ? (
          <LinkButton to={roomPath(view.room)} label={t("adjourn.toRoom")} />
        ) : (
          <LinkButton to="/play" label={t("match.leave")} />
        )}
      </section>
      {view.adjournment && (
        <div class="result">
          <Slot name="talk" client={client} about={view} />
        </div>
      )}
      <section class="panel result">
        <h2>{t("score.title")}</h2>
        <ScoreSheet view={view} />
        <Resign client={client} view={view} />
      </section>
    </Page>
  );
}

function Gathering({ client, view, adjournment }: TableProps & { adjournment: Adjournment }) {
  const { table, seat } = view;
  const attempt = useAttempt();
  const isReady = adjournment.ready.includes(seat);
  const isWanted = useSignal(isReady || toResume.peek() === table);
  useEffect(() => {
    toResume.value = null;
  }, []);
  const isOnline = client.connection.status.value === "online";
  useWakeLock(isReady);

  async function resume(intent: Intent, lend?: true) {
    isWanted.value = false; // A refused wish is not renewed unasked.
    await client.request("resume", { table, lend }, intent);
    isWanted.value = true;
  }

  async function withdraw(intent: Intent) {
    isWanted.value = false;
    await client.request("adjourn", { table }, intent);
  }

  // Being ready ends with its connection.
  useEffect(() => {
    if (isOnline && isWanted.peek()) void attempt.run(() => resume(new Intent(true)));
  }, [isOnline]);

  const people = [...view.players.entries()].filter(([, one]) => one.id && !one.left);
  const absent = people.filter(([at]) => at !== seat && !adjournment.ready.includes(at));
  const names = listOf(absent.map(([, one]) => nameOf(one)));
  const mayLend = client.clock.now() >= adjournment.lend_from;
  return (
    <>
      <p class="aside">{t("adjourn.kept", { day: dayOf(adjournment.expires_at) })}</p>
      <ul class="readiness" aria-label={t("seat.all")} aria-live="polite">
        {people.map(([at, player]) => (
          <li key={at} class={adjournment.ready.includes(at) ? "ready" : ""}>
            <span>
              <PlayerName player={{ ...player, id: null }} />
            </span>
            <small>
              {t(adjournment.ready.includes(at) ? "adjourn.ready" : "adjourn.notReady")}
            </small>
          </li>
        ))}
      </ul>
      <Failure attempt={attempt} />
      <Settling on={isReady}>
        {isReady && absent.length > 0 && (
          <p class="notice" role="status">
            {t("adjourn.waiting", { names })}
          </p>
        )}
        {(!isReady || absent.length === 0) && (
          <ActionButton
            attempt={attempt}
            label={t("adjourn.resume")}
            class="primary"
            act={resume}
          />
        )}
        {isReady && <ActionButton attempt={attempt} label={t("adjourn.notNow")} act={withdraw} />}
        {isReady && absent.length > 0 && mayLend && (
          <ActionButton
            attempt={attempt}
            label={t("adjourn.lend")}
            act={(intent) => resume(intent, true)}
          />
        )}
      </Settling>
      {isReady && !mayLend && (
        <small>{t("adjourn.lendFrom", { day: dayOf(adjournment.lend_from) })}</small>
      )}
    </>
  );
}

function Return({ client, view }: TableProps) {
  const attempt = useAttempt();
  return (
    <>
      <p>{t("adjourn.goesOnText")}</p>
      <Failure attempt={attempt} />
      <ActionButton
        attempt={attempt}
        label={t("notice.reclaim")}
        class="primary"
        act={(intent) => client.request("resume", { table: view.table }, intent)}
      />
    </>
  );
}

function Resign({ client, view }: TableProps) {
  const isAsking = useSignal(false);
  return (
    <>
      <Button label={t("table.resign")} class="link" onClick={() => (isAsking.value = true)} />
      {isAsking.value && (
        <Confirmation
          title={t("table.resignTitle")}
          text={t("table.resignText")}
          submit={t("table.resign")}
          keep={t("adjourn.keep")}
          action={(intent) => client.request("resign", { table: view.table }, intent)}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </>
  );
}
