import type { ComponentChildren } from "preact";
import { dayOf } from "../i18n/dates";
import { listOf, withMessages } from "../i18n/language";
import type { OpenMatch } from "../protocol/wire";
import messages from "./lazy-open-match-messages.json";
import { bareNameOf } from "./players";
import "./OpenMatchRow.css";

const t = withMessages(messages);

/** A match that is not over: who has how many points, and beside that what can be done. */
export function OpenMatchRow({
  match,
  note,
  children,
}: {
  match: OpenMatch;
  note?: string;
  children: ComponentChildren;
}) {
  const { deal, adjournment, players } = match;
  const names = players.map(({ id, name }) =>
    bareNameOf({ name, kind: id ? "human" : "computer" }),
  );
  const ready = names.filter((_, seat) => adjournment?.ready.includes(seat));
  return (
    <div class="open-match">
      <p>
        {players.map(({ total }, seat) => [
          seat > 0 && ", ",
          <bdi key={seat}>{names[seat]}</bdi>,
          `\u00a0(${total})`,
        ])}
        <small>
          {adjournment
            ? t("openMatch.adjourned", { deal, day: dayOf(adjournment.since) })
            : t("openMatch.playing", { deal })}
        </small>
        {ready.length > 0 && (
          <small>
            <b>{t("openMatch.ready", { names: listOf(ready), count: ready.length })}</b>
          </small>
        )}
        {note && <small>{note}</small>}
      </p>
      {children}
    </div>
  );
}
