import { useTurnAlert } from "../board/turn-alert";
import type { Client } from "../connection/client";
import { isLive } from "../connection/tables";
import { type Key, t } from "../i18n/language";
import { path, tableIn, tablePath } from "../lib/route";
import type { View } from "../protocol/wire";
import { LinkButton } from "../ui";
import "./WayBack.css";

/** The way back to a match, a wait or a rematch, for a player who has gone to another page. */
export function WayBack({ client }: { client: Client }) {
  const view = client.tables.shown.value;
  if (["standby", "shut"].includes(client.connection.status.value)) return null;
  const isWaiting = client.wait.current.value !== null;
  if (view) {
    return tableIn(path.value) === view.table ? null : (
      <Playing view={view} isWaiting={isWaiting} />
    );
  }
  if (tableIn(path.value)) return null;
  if (isWaiting) {
    return path.value === "/play" ? null : <Notice text="lobby.stillWaiting" to="/play" />;
  }
  const offered = [...client.tables.views.value.values()].findLast(({ rematch, seat }) =>
    rematch.some((other) => other !== seat),
  );
  return offered ? <Notice text="lobby.rematchOffered" to={tablePath(offered.table)} /> : null;
}

function Playing({ view, isWaiting }: { view: View; isWaiting: boolean }) {
  useTurnAlert(view);
  const hurried = view.turn === view.seat && view.deadline !== null;
  const goesOn = isWaiting ? "notice.waiting" : "lobby.stillPlaying";
  const text = hurried ? "lobby.clockRuns" : goesOn;
  return <Notice text={isLive(view) ? text : "lobby.ended"} to={tablePath(view.table)} />;
}

function Notice({ text, to }: { text: Key; to: string }) {
  const toTable = text === "lobby.ended" ? "lobby.toResult" : "lobby.toTable";
  return (
    <p class="notice reminder">
      <span role="alert">{t(text)}</span>
      <LinkButton to={to} label={t(tableIn(to) ? toTable : "match.leave")} primary />
    </p>
  );
}
