/** All that adjourning adds to other screens, fetched as one file. */
import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import { listOf } from "../../i18n/language";
import { path, tableIn, tablePath } from "../../lib/route";
import type { OpenMatch, View } from "../../protocol/wire";
import { Button, LinkButton, nameOf, type TableProps } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import { OpenMatchRow } from "../../ui/OpenMatchRow";
import { ResumeButton } from "../../ui/Resuming";
import { t } from "./lazy-texts";

export { Adjourned } from "./Adjourned";

const EVERY_MS = 60_000;

export function Part({ client, view, name }: { client: Client; view?: View; name?: string }) {
  if (view) return <Adjourn client={client} view={view} />;
  return name === "pageTop" ? <Awaited client={client} /> : <List client={client} />;
}

function Adjourn({ client, view }: TableProps) {
  const isAsking = useSignal(false);
  return (
    <>
      <Button label={t("adjourn.open")} onClick={() => (isAsking.value = true)} />
      {isAsking.value && (
        <Confirmation
          title={t("adjourn.title")}
          text={t("adjourn.text")}
          submit={t("adjourn.do")}
          keep={t("table.playOn")}
          action={(intent) => client.request("adjourn", { table: view.table }, intent)}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </>
  );
}

/** Says on any page that somebody is ready to go on. */
function Awaited({ client }: { client: Client }) {
  const view = [...client.tables.views.value.values()].findLast(
    ({ adjournment, table }) => adjournment?.ready.length && table !== tableIn(path.value),
  );
  if (!view?.adjournment || client.tables.seated.value) return null;
  const { ready } = view.adjournment;
  const names = listOf(ready.map((seat) => nameOf(view.players[seat])));
  return (
    <p class="notice reminder">
      <span role="alert">
        {ready.includes(view.seat)
          ? t("adjourn.youWait")
          : t("adjourn.awaited", { names, count: ready.length })}
      </span>
      {ready.includes(view.seat) ? (
        <LinkButton to={tablePath(view.table)} label={t("adjourn.show")} />
      ) : (
        <ResumeButton table={view.table} label={t("adjourn.resume")} primary />
      )}
    </p>
  );
}

function List({ client }: { client: Client }) {
  const matches = useSignal<readonly OpenMatch[]>([]);
  const every = matches.value.length > 0 ? EVERY_MS : null;
  usePolling(client, { about: "adjourned", every }, async () => {
    matches.value = (await client.request("list_adjourned", {})).matches;
  });
  if (matches.value.length === 0) return null;
  return (
    <section class="panel" aria-label={t("adjourn.list")}>
      <h2>{t("adjourn.list")}</h2>
      {matches.value.map((match) => (
        <OpenMatchRow key={match.table} match={match}>
          <ResumeButton table={match.table} label={t("adjourn.resume")} />
        </OpenMatchRow>
      ))}
    </section>
  );
}
