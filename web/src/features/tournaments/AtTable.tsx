/** What a tournament adds to its tables. */

import { useEffect, useState } from "preact/hooks";
import { useTimeLeft } from "../../connection/time-left";
import { withMessages } from "../../i18n/language";
import { tournamentPath } from "../../lib/route";
import { storedInTab } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { chime, LinkButton, type TableProps, useTitleAlert } from "../../ui";
import tableMessages from "./lazy-table-messages.json";
import messages from "./messages.json";

const t = withMessages(messages, tableMessages);

const calledTo = storedInTab<string>("called");

/** One part for four slots, so that all are there once the first has been fetched. */
export function AtTable(props: TableProps & { name?: string }) {
  if (props.name === "tableBar") return <RoundNote {...props} />;
  if (props.name === "resigning") return <p>{t("round.resigning")}</p>;
  return props.name === "matchResult" ? <RoundResult {...props} /> : <StandingsLink {...props} />;
}

function RoundNote({ client, view }: TableProps) {
  const { tournament } = view;
  const minutes = useTimeLeft(client.clock, tournament?.ends_at ?? 0, 60_000);
  const overtime = useTimeLeft(client.clock, tournament?.overtime_at ?? 0, 60_000);
  useRoundAlert(view);
  if (!tournament) return null;
  const late = overtime > 0 ? "round.timeUp" : "round.lastTurn";
  const last = minutes === 0 || view.deal === view.rules.deals;
  return (
    <p class="note">
      {t("round.title", { round: tournament.round })}
      {" · "}
      {!last && t("round.left", { minutes })}
      <b role="status">{last && t(minutes > 0 ? "round.lastDeal" : late, { minutes: overtime })}</b>
    </p>
  );
}

function StandingsLink({ view, primary }: { view: View; primary?: boolean }) {
  if (!view.tournament) return null;
  const to = tournamentPath(view.tournament.id);
  return <LinkButton to={to} label={t("round.toStandings")} primary={primary} />;
}

function RoundResult({ view }: TableProps) {
  const me = view.players[view.seat];
  return (
    <>
      {me?.left && <p class="notice">{t("round.withdrawn")}</p>}
      {!!me?.timeouts && <p class="aside">{t("round.neverThere")}</p>}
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
