/** All that the review adds to other screens, fetched as one file. */

import { useEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import { reviewPath } from "../../lib/route";
import { Button, LinkButton, type ReplayProps, type TableProps } from "../../ui";
import { useReader } from "../../ui/reading";
import { knownDeal, readDeal } from "./deals";
import { t } from "./lazy-texts";
import { answerText, costText } from "./words";
import "./Marks.css";

// Somebody who drags the slider through the deals does not want each reviewed.
const SETTLED_MS = 400;

interface MarkProps {
  client: Client;
  table: string;
  deal: number;
  n: number;
}

export function Part(props: TableProps | ReplayProps | MarkProps) {
  if ("goToMove" in props) return props.client.player.value && <Notes {...props} />;
  if (!("view" in props)) return <Mark {...props} />;
  const { ending, table, recent } = props.view;
  if (!ending || recent.length === 0) return null;
  return <LinkButton to={reviewPath(table)} label={t("review.title")} />;
}

function Mark({ table, deal, n }: MarkProps) {
  const mistake = knownDeal(table, deal)?.review.mistakes.find((one) => one.n === n);
  if (!mistake) return null;
  return (
    <b class="mistake-mark" role="img" aria-label={costText(mistake)} title={costText(mistake)}>
      ?
    </b>
  );
}

function Notes({ client, table, deal, n, names, goToMove }: ReplayProps) {
  const reader = useReader(client);
  useEffect(() => {
    // The replay can do without its marks.
    const timer = setTimeout(() => readDeal(reader, table, deal).catch(() => {}), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [table, deal]);
  const mistakes = knownDeal(table, deal)?.review.mistakes;
  const here = mistakes?.find((one) => one.n === n);
  return (
    <>
      {here && (
        <p class="notice mistake-note" role="status">
          <b>{costText(here)}.</b> {answerText(here)}
        </p>
      )}
      <div class="mistake-marks">
        {mistakes && <small>{t(mistakes[0] ? "marks.some" : "marks.none")}</small>}
        {mistakes?.map((one) => (
          <Button
            key={one.n}
            label={names[one.seat] ?? ""}
            title={costText(one)}
            aria-current={one === here}
            onClick={() => goToMove(one.n)}
          />
        ))}
      </div>
    </>
  );
}
