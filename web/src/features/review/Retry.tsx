import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { MoveRecord } from "../../board/move-record";
import { usePlayback } from "../../board/playback";
import { Table, useTurn } from "../../board/Table";
import type { Client } from "../../connection/client";
import { randomId } from "../../lib/random-id";
import { replacePath, reviewPath } from "../../lib/route";
import type { Mistake, Move, View } from "../../protocol/wire";
import { Button, Link, Message, Page, useTitle } from "../../ui";
import { isMissing, More, usePages, useReader } from "../../ui/reading";
import { Settling } from "../../ui/Settling";
import type { PageProps } from "../feature";
import { isWhole, knownDeals, mistakesOf, momentPath, readDeal, readDeals, WORST } from "./deals";
import { Examiner } from "./examiner";
import { t } from "./lazy-texts";
import { answerText, costText, moveText } from "./words";
import "./Retry.css";

export function Retry({ client, id }: PageProps) {
  const [, table = "", ...numbers] = /^(.+)_(\d+)_(\d+)$/.exec(id) ?? [];
  const [deal = 0, n = 0] = numbers.map(Number);
  const reader = useReader(client);
  const reading = usePages(async () => {
    const { review } = await readDeal(reader, table, deal);
    const { position, played } = await reader.read("get_moment", { table, deal, n });
    // A table of its own, so that nothing staged here comes back at the real one or in the next try.
    const view = { ...position, table: `moment-${randomId()}` };
    return { view, played, mistake: review.mistakes.find((one) => one.n === n), next: null };
  });
  const [moment] = reading.pages;
  if (moment?.mistake) {
    const { view } = moment;
    return (
      <Moment key={view.table} {...moment} mistake={moment.mistake} client={client} table={table} />
    );
  }
  if (moment || isMissing(reading)) {
    return <Message title={t("review.missing")} text={t("review.missingText")} />;
  }
  return (
    <Page title={t("review.title")}>
      <More of={reading} />
    </Page>
  );
}

interface Props {
  client: Client;
  table: string;
  view: View;
  played: Move;
  mistake: Mistake;
}

function Moment({ client, table, view, played, mistake }: Props) {
  const { deal, n } = mistake;
  // The log needs no more than the view's last round.
  const [record] = useState(() => new MoveRecord(view, async () => view.recent));
  const [examiner] = useState(
    () =>
      new Examiner(mistake, async (move) => {
        const reply = await client.request("get_moment", { table, deal, n, move });
        return reply.cost ?? 0;
      }),
  );
  const turn = useTurn(examiner, view);
  const playback = usePlayback(view);
  const answer = useSignal<"asked" | "found" | null>(null);
  const tried = examiner.tried.value;
  useTitle(t("review.title"));
  function show(how: "asked" | "found") {
    answer.value ??= how;
    turn.stage(mistake.better);
  }
  useLayoutEffect(() => {
    if (tried?.grade === "good" || answer.peek()) show("found");
    else if (tried) turn.stage({ type: "draw" }); // That clears the draft, for the next try.
  }, [tried]);
  // After a reload, they are needed for the next moment. Without them this one is the last.
  const reader = useReader(client);
  useLayoutEffect(() => void readDeals(reader, table).catch(() => {}), []);

  const next = nextAfter(table, mistake);
  const onward = () => replacePath(next ? momentPath(table, next) : reviewPath(table));
  const bar = (
    <header class="bar moment-bar">
      <h1>{t("table.deal", { deal })}</h1>
      <Link to={reviewPath(table)}>{t("retry.back")}</Link>
    </header>
  );
  const asked = t("retry.asked", { move: moveText(played, view.melds), cost: costText(mistake) });
  const notices = answer.value ? (
    <div class="notice answer">
      <p role="status">
        {answer.value === "found" && <b>{t("retry.good")} </b>}
        {answerText(mistake, true)}
      </p>
      <Settling on={view.table}>
        <Button label={t(next ? "retry.next" : "retry.done")} class="primary" onClick={onward} />
      </Settling>
    </div>
  ) : (
    <div class="notice">
      <p role="status">{tried ? t(`retry.${tried.grade}`) : asked}</p>
      <Button label={t("retry.reveal")} onClick={() => show("asked")} />
    </div>
  );
  // The usual prompt would tell a player who has not opened to draw.
  const chooses = view.step === "draw" && !turn.draft.value.lifted;
  const step = chooses ? t("prompt.draw") : undefined;
  return <Table {...{ turn, playback, record, bar, notices, step }} />;
}

/** Among the costliest, or else among the rest. */
function nextAfter(table: string, { seat, n }: Mistake): Mistake | undefined {
  const deals = knownDeals(table);
  const mistakes = isWhole(deals) ? mistakesOf(deals, seat) : [];
  const next = mistakes.findIndex((one) => one.n === n) + 1;
  return next === WORST ? undefined : mistakes[next];
}
