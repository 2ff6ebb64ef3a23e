import type { ComponentChildren } from "preact";
import { dayOf } from "../i18n/dates";
import { withMessages } from "../i18n/language";
import type { OpenMatch } from "../protocol/wire";
import messages from "./lazy-open-match-messages.json";
import { bareNameOf } from "./players";
import "./OpenMatchRow.css";

const t = withMessages(messages);

/** A match that is not over: who has how many points, and beside that what can be done. */
export function OpenMatchRow({
  match,
  children,
}: {
  match: OpenMatch;
  children: ComponentChildren;
}) {
  const { deal, adjournment, players } = match;
  return (
    <div class="open-match">
      <p>
        {players.map(({ id, name, total }, seat) => [
          seat > 0 && ", ",
          <bdi key={seat}>{bareNameOf({ name, kind: id ? "human" : "computer" })}</bdi>,
          `\u00a0(${total})`,
        ])}
        <small>
          {adjournment
            ? t("openMatch.adjourned", { deal, day: dayOf(adjournment.since) })
            : t("openMatch.playing", { deal })}
        </small>
      </p>
      {children}
    </div>
  );
}
