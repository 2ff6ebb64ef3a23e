/** All that adjourning adds to other screens, fetched as one file. */
import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import type { OpenMatch, View } from "../../protocol/wire";
import { Button, type TableProps } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import { OpenMatchRow } from "../../ui/OpenMatchRow";
import { ResumeButton } from "../../ui/Resuming";
import { Awaited } from "./Awaited";
import { t } from "./lazy-texts";

export { Adjourned } from "./Adjourned";

const EVERY_MS = 60_000;

export function Part({ client, view, name }: { client: Client; view?: View; name?: string }) {
  if (name === "lobbyTop") return <List client={client} />;
  if (name === "tableMenu" && view) return <Adjourn client={client} view={view} />;
  return <Awaited client={client} isBrief={name === "tableBar"} />;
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
