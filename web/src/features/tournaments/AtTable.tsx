/** What a tournament adds to a table. It is part of the first load. */

import { useEffect, useState } from "preact/hooks";
import type { ServerClock } from "../../connection/server-clock";
import { useTimeLeft } from "../../connection/time-left";
import { t } from "../../i18n/language";
import { storedInTab } from "../../lib/storage";
import type { TournamentTable, View } from "../../protocol/wire";
import { chime } from "../../ui/chime";

const calledTo = storedInTab<string>("called");

export function RoundNote(props: { clock: ServerClock; view: View; of: TournamentTable }) {
  const { clock, view, of } = props;
  const minutes = useTimeLeft(clock, of.ends_at, 60_000);
  const last = minutes === 0 || view.deal === view.rules.deals;
  return (
    <>
      {t("round.title", { round: of.round })}
      {" · "}
      {!last && t("round.left", { minutes })}
      <b role="status">{last && t(minutes === 0 ? "round.timeUp" : "round.lastDeal")}</b>
    </>
  );
}

/** Chimes once for a new round, and gives a title that calls the player until they look. */
export function useRoundAlert({ table, tournament, turn, seat }: View): string | null {
  const [unseen, setUnseen] = useState(document.hidden);
  useEffect(() => {
    if (!tournament) return;
    // The player's own turn has its chime already.
    if (calledTo.read() !== table && turn !== seat) chime("turn");
    calledTo.write(table);
    const seen = () => setUnseen(false);
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, [table]);
  return tournament && unseen ? `● ${t("round.begun", { round: tournament.round })}` : null;
}
