import type { Client } from "../../connection/client";
import { listOf } from "../../i18n/language";
import { path, tableIn, tablePath } from "../../lib/route";
import { LinkButton, nameOf, type TableProps } from "../../ui";
import { ResumeButton } from "../../ui/Resuming";
import { t } from "./lazy-texts";
import { useFreshView, useReadiness } from "./readiness";

/** Says on any page, and briefly at a practice table, that somebody is ready to go on. */
export function Awaited({ client, isBrief }: { client: Client; isBrief: boolean }) {
  const view = [...client.tables.views.value.values()].findLast(
    ({ adjournment, table }) => adjournment?.ready.length && table !== tableIn(path.value),
  );
  if (!view || client.tables.seated.value) return null;
  return <Notice key={view.table} client={client} view={view} isBrief={isBrief} />;
}

function Notice({ isBrief, ...props }: TableProps & { isBrief: boolean }) {
  const { adjournment, players, seat, table } = useFreshView(props);
  useReadiness(props);
  if (!adjournment?.ready.length) return null;
  const { ready } = adjournment;
  const names = listOf(ready.map((at) => nameOf(players[at])));
  return (
    <p class={isBrief ? "note" : "notice reminder"}>
      <span role="alert">
        {ready.includes(seat)
          ? t("adjourn.youWait")
          : t("adjourn.awaited", { names, count: ready.length })}
      </span>{" "}
      {ready.includes(seat) ? (
        !isBrief && <LinkButton to={tablePath(table)} label={t("adjourn.show")} />
      ) : (
        <ResumeButton
          table={table}
          label={t("adjourn.resume")}
          look={isBrief ? "link" : "primary"}
        />
      )}
    </p>
  );
}
