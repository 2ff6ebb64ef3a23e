import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { matchPath, tablePath } from "../../lib/route";
import { storedInTab } from "../../lib/storage";
import type { MatchSummary, Mistake, ReviewReply } from "../../protocol/wire";
import { Button, Link, LinkButton, Message, nameOf, Page, useAttempt } from "../../ui";
import { becomePlayer } from "../../ui/as-player";
import { isMissing, More, useReader } from "../../ui/reading";
import type { ReaderProps } from "../feature";
import { Chart } from "./Chart";
import { isWhole, knownDeals, mistakesOf, momentPath, readDeals, WORST } from "./deals";
import { t } from "./lazy-texts";
import { costText } from "./words";
import "./Review.css";

/** Whose moves were last looked at, for the way back from a moment. */
const lastSeat = storedInTab<{ table: string; seat: number }>("reviewedSeat");

export function Review(props: ReaderProps) {
  if (props.player) return <Reading {...props} />;
  return (
    <Message title={t("review.title")} text={t("review.asGuest")}>
      <Button
        label={t("review.start")}
        class="primary"
        onClick={() => becomePlayer(props.session)}
      />
    </Message>
  );
}

function Reading({ client, player, id }: ReaderProps) {
  const reader = useReader(client);
  const attempt = useAttempt();
  const more = () => void attempt.run(() => readDeals(reader, id));
  useLayoutEffect(more, []);
  const deals = knownDeals(id);
  const [first] = deals;
  const reading = { attempt, more, unfinished: !isWhole(deals) };
  if (isMissing(reading))
    return <Message title={t("review.missing")} text={t("review.missingText")} />;
  return (
    <Page title={t("review.title")}>
      {first && isWhole(deals) ? (
        <Whole match={first.match} deals={deals} me={player?.id} />
      ) : (
        <section class="panel column">
          <h1>{t("review.title")}</h1>
          <p role="status">{t("review.working", { deal: deals.length + 1 })}</p>
          {first && <progress max={first.deals} value={deals.length} aria-hidden="true" />}
          {attempt.failure.value !== null && <More of={reading} />}
        </section>
      )}
    </Page>
  );
}

function Whole(props: { match: MatchSummary; deals: ReviewReply[]; me?: string }) {
  const { match, deals, me } = props;
  const { table, players } = match;
  const own = players.findIndex(({ id }) => id === me);
  const last = lastSeat.read();
  const seat = useSignal(last?.table === table ? last.seat : Math.max(own, 0));
  const mistakes = mistakesOf(deals, seat.value);
  const hasMoved = deals.some(({ review }) => review.players[seat.value]?.decisions);
  function choose(chosen: number) {
    lastSeat.write({ table, seat: chosen });
    seat.value = chosen;
  }
  return (
    <>
      <section class="panel column">
        <div class="review-title">
          <h1>{t("review.title")}</h1>
          <select
            aria-label={t("review.whose")}
            value={seat.value}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            {players.map((one, at) => (
              <option key={at} value={at}>
                {at === own ? t("review.you") : nameOf(one)}
              </option>
            ))}
          </select>
        </div>
        <p>{t(mistakes[0] ? "review.intro" : hasMoved ? "review.flawless" : "review.noMoves")}</p>
        <Moments table={table} mistakes={mistakes.slice(0, WORST)} isWorst />
        {mistakes.length > WORST && (
          <details>
            <summary>{t("review.others", { count: mistakes.length - WORST })}</summary>
            <Moments table={table} mistakes={mistakes.slice(WORST)} />
          </details>
        )}
      </section>
      <Chart deals={deals} players={players} seat={seat.value} />
      <nav class="panel column" aria-label={t("review.onward")}>
        {match.kind === "daily" && own >= 0 ? (
          <LinkButton to={tablePath(table)} label={t("review.toResult")} />
        ) : (
          <LinkButton to={matchPath(table)} label={t("review.toReplay")} />
        )}
        <LinkButton to="/play" label={t("match.leave")} />
      </nav>
    </>
  );
}

function Moments(props: { table: string; mistakes: Mistake[]; isWorst?: boolean }) {
  return (
    <ol class="moments">
      {props.mistakes.map((mistake) => (
        <li key={mistake.n}>
          <Link to={momentPath(props.table, mistake)}>
            <span>
              <b>{t("table.deal", { deal: mistake.deal })}</b> <small>{costText(mistake)}</small>
            </span>
            <span class={`button ${props.isWorst ? "primary" : ""}`}>{t("review.retry")}</span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
