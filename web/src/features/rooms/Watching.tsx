import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { creditOf, phrasesOf, stretchesOf } from "../../board/move-phrases";
import { OpenTable } from "../../board/OpenTable";
import { DealHands } from "../../board/results/DealHands";
import { Places } from "../../board/results/Places";
import { ScoreSheet } from "../../board/results/ScoreSheet";
import type { Client } from "../../connection/client";
import { Refused } from "../../connection/connection";
import { usePolling } from "../../connection/polling";
import { usePushes } from "../../connection/pushes";
import { listOf } from "../../i18n/language";
import { matchPath, roomPath, tablePath } from "../../lib/route";
import type { PublicView } from "../../protocol/wire";
import {
  cardsText,
  failureText,
  LinkButton,
  Message,
  nameOf,
  Page,
  Pending,
  Redirect,
  Slot,
  useWakeLock,
} from "../../ui";
import { isNotFound } from "./explain";
import { t } from "./lazy-texts";

// A push may never arrive, and nothing else would show it.
const EVERY_MS = 30_000;
const MOST_TURNS = 4;

export function Watching({ client, table }: { client: Client; table: string }) {
  const view = useSignal<PublicView | null>(null);
  const refusal = useSignal<Refused | null>(null);

  function take(next: PublicView) {
    if (next.table === table && next.version >= (view.peek()?.version ?? 0)) view.value = next;
  }

  // Not by `client.request`, which would take the view for a seat's.
  async function watch() {
    try {
      take((await client.connection.request("watch", { table })).view);
    } catch (error) {
      if (!(error instanceof Refused) || error.refusal.code === "server_error") throw error;
      refusal.value = error;
    }
  }

  const isOver = Boolean(refusal.value ?? view.value?.ending);
  usePolling(client, { about: table, every: isOver ? null : EVERY_MS, watched: () => true }, watch);
  usePushes(client, (push) => {
    if (push.type === "watched") take(push.view);
    if (push.type === "room_changed" && !isOver) watch().catch(() => undefined);
  });
  useEffect(
    () => () => void client.connection.request("unwatch", { table }).catch(() => undefined),
    [],
  );
  useWakeLock(!isOver);

  if (refusal.value?.refusal.code === "not_allowed") return <Redirect to={tablePath(table)} />;
  if (refusal.value) {
    const text = isNotFound(refusal.value) ? t("watch.notYours") : failureText(refusal.value);
    return <Message title={t("table.notFound")} text={text} />;
  }
  return view.value ? (
    <Watched client={client} view={view.value} />
  ) : (
    <Pending text={t("site.loading")} />
  );
}

function Watched({ client, view }: { client: Client; view: PublicView }) {
  const { players, turn, ending } = view;
  const seats = players.map((player) => ({ ...player, player, hand: [], hidden: player.cards }));
  const latest = {
    seat: turn,
    drawn: null,
    discarded: view.recent.at(-1)?.move.type === "discard",
    meldsBefore: view.melds,
  };
  const back = view.room && <LinkButton to={roomPath(view.room)} label={t("room.back")} />;
  return (
    <Page title={t("watch.title")}>
      {ending ? (
        <section class="panel result">
          <h1>{t("watch.over")}</h1>
          <Places players={players} own={-1} />
          <LinkButton to={matchPath(view.table)} label={t("watch.replay")} />
          {back}
        </section>
      ) : (
        <div class="column watched">
          <h1>
            {t("watch.title")} · {t("table.deal", { deal: view.deal })}
          </h1>
          <OpenTable {...view} seats={seats} latest={latest} />
          <div class="panel">
            <p role="status">
              <b>{stateText(view)}</b>
            </p>
            <LastTurns view={view} />
            <small>{t("watch.text")}</small>
            {back}
          </div>
        </div>
      )}
      {view.room && (
        <div class="column">
          <Slot name="talk" client={client} about={view.room} />
        </div>
      )}
      {view.scores.length > 0 && (
        <section class="panel column">
          <h2>{t("score.title")}</h2>
          <ScoreSheet view={view} />
          <h3>{t("deal.title", { deal: view.scores.length })}</h3>
          <DealHands view={view} />
        </section>
      )}
    </Page>
  );
}

function stateText({ adjourned, status, players, turn }: PublicView): string {
  if (adjourned) return t("watch.adjourned");
  return t(status === "paused" ? "watch.paused" : "watch.turn", {
    name: nameOf(players[turn ?? 0]),
  });
}

function LastTurns({ view }: { view: PublicView }) {
  const turns = stretchesOf(view.recent.filter(({ deal }) => deal === view.deal));
  return (
    <ol class="last-turns" aria-label={t("log.title")}>
      {turns
        .slice(-MOST_TURNS)
        .reverse()
        .map((moves) => (
          <li key={moves[0].n}>
            <bdi>{nameOf(view.players[moves[0].seat])}</bdi>{" "}
            {listOf(moves.flatMap((move) => phrasesOf(move, cardsText)))} {creditOf(moves[0])}
          </li>
        ))}
    </ol>
  );
}
