import { useState } from "preact/hooks";
import { useMoveRecord } from "../../board/move-record";
import { usePlayback } from "../../board/playback";
import { DealResult } from "../../board/results/DealResult";
import { Table, useTurn } from "../../board/Table";
import { Link, LinkButton, Page, useTitle } from "../../ui";
import { t } from "./lazy-texts";
import { Teacher } from "./teacher";

export function Tutorial() {
  const [teacher] = useState(() => new Teacher(t("tutorial.you")));
  const playback = usePlayback(teacher.view.value);
  const record = useMoveRecord(teacher.view.value);
  const view = playback.shown.value;
  const turn = useTurn(teacher, view);
  useTitle(t("tutorial.title"));

  if (view.status === "finished") {
    return (
      <Page title={t("tutorial.title")}>
        <section class="panel result">
          <h1>{t("tutorial.done")}</h1>
          <p>{t("tutorial.doneText")}</p>
          <LinkButton to="/play" label={t("queue.join")} primary />
          <DealResult view={view} />
        </section>
      </Page>
    );
  }
  const { key, cards } = teacher.advice(
    turn.view.value,
    turn.laying.value.hand,
    turn.draft.value.lifted,
  );
  const bar = (
    <header class="bar">
      <h1>{t("tutorial.title")}</h1>
      <Link to="/">{t("tutorial.leave")}</Link>
    </header>
  );
  return (
    <Table
      turn={turn}
      playback={playback}
      record={record}
      bar={bar}
      lesson={{ text: t(key), cards }}
    />
  );
}
