import { useMemo, useState } from "preact/hooks";
import { MoveRecord } from "../../board/move-record";
import { usePlayback } from "../../board/playback";
import { DealResult } from "../../board/results/DealResult";
import { Table, useTurn } from "../../board/Table";
import { Button, Link, LinkButton, Page, useTitle } from "../../ui";
import { t } from "./lazy-texts";
import { lessonOf } from "./lessons";
import { Teacher } from "./teacher";

export function Tutorial() {
  const [teacher, setTeacher] = useState(() => new Teacher(t("tutorial.you")));
  const restart = () => setTeacher(new Teacher(t("tutorial.you"), true));
  useTitle(t("tutorial.title"));
  return <Deal key={teacher.view.peek().table} teacher={teacher} restart={restart} />;
}

function Deal({ teacher, restart }: { teacher: Teacher; restart(): void }) {
  const newest = teacher.view.value;
  const playback = usePlayback(newest);
  // Each view lists the whole deal, and a record that was kept would remember a detour.
  const record = useMemo(() => new MoveRecord(newest), [newest]);
  const view = playback.shown.value;
  const turn = useTurn(teacher, view);

  if (view.status === "finished") {
    return (
      <Page title={t("tutorial.title")}>
        <section class="panel result">
          <h1>{t("tutorial.done")}</h1>
          <p>{t("tutorial.doneText")}</p>
          <LinkButton to="/practice" label={t("tutorial.practise")} primary />
          <Button label={t("tutorial.again")} onClick={restart} />
          <DealResult view={view} />
        </section>
      </Page>
    );
  }
  const bar = (
    <header class="bar">
      <h1>{t("tutorial.title")}</h1>
      <Button label={t("tutorial.restart")} onClick={restart} />
      <Link to="/">{t("tutorial.leave")}</Link>
    </header>
  );
  return (
    <Table turn={turn} playback={playback} record={record} bar={bar} lesson={lessonOf(turn)} />
  );
}
