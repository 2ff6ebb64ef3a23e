/** What a tournament adds to its tables. At any other table these show nothing. */

import { useEffect, useState } from "preact/hooks";
import { useTimeLeft } from "../../connection/time-left";
import { tournamentPath } from "../../lib/route";
import { storedInTab } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { chime, LinkButton, type TableProps, useTitleAlert } from "../../ui";
import { t } from "./texts";

const calledTo = storedInTab<string>("called");

export function RoundNote({ client, view }: TableProps) {
  const { tournament } = view;
  const minutes = useTimeLeft(client.clock, tournament?.ends_at ?? 0, 60_000);
  useRoundAlert(view);
  if (!tournament) return null;
  const last = minutes === 0 || view.deal === view.rules.deals;
  return (
    <p class="note">
      {t("round.title", { round: tournament.round })}
      {" · "}
      {!last && t("round.left", { minutes })}
      <b role="status">{last && t(minutes === 0 ? "round.timeUp" : "round.lastDeal")}</b>
    </p>
  );
}

export function StandingsLink({ view, primary }: { view: View; primary?: boolean }) {
  if (!view.tournament) return null;
  const to = tournamentPath(view.tournament.id);
  return <LinkButton to={to} label={t("round.toStandings")} primary={primary} />;
}

export const ResigningWarning = ({ view }: TableProps) =>
  view.tournament ? <p>{t("round.resigning")}</p> : null;

export function RoundResult({ view }: TableProps) {
  if (!view.tournament) return null;
  return (
    <>
      {view.players[view.seat]?.left && <p class="notice">{t("round.withdrawn")}</p>}
      <StandingsLink view={view} primary />
    </>
  );
}

/** Chimes once for a new round, and announces it in the title until the player looks. */
function useRoundAlert({ table, tournament, turn, seat }: View): void {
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
  useTitleAlert(tournament && unseen ? `● ${t("round.begun", { round: tournament.round })}` : null);
}
