import { useSignal } from "@preact/signals";
import { ScoreSheet } from "../../board/results/ScoreSheet";
import { dayOf } from "../../i18n/dates";
import { listOf } from "../../i18n/language";
import { roomPath } from "../../lib/route";
import type { Adjournment } from "../../protocol/wire";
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
import { Settling } from "../../ui/Settling";
import { t } from "./lazy-texts";
import { useFreshView, useReadiness } from "./readiness";
import "./Adjourned.css";

/** A match that the player is away from, and the way back into it. */
export function Adjourned({ client, view: pushed }: TableProps) {
  const view = useFreshView({ client, view: pushed });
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
  const { seat } = view;
  const { attempt, resume, withdraw } = useReadiness({ client, view });
  const isReady = adjournment.ready.includes(seat);
  useWakeLock(isReady);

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
