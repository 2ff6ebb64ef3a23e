import { useEffect, useState } from "preact/hooks";
import { Match } from "../board/Match";
import type { Client } from "../connection/client";
import { Refused } from "../connection/connection";
import { t } from "../i18n/language";
import { failureText, Message, Pending } from "../ui";

/** The table that the address names, which may be one from long ago. */
export function TableAddress({ client, table }: { client: Client; table: string }) {
  const view = client.tables.views.value.get(table);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const known = view !== undefined;
  useEffect(() => {
    if (!known) client.sync(table).catch((error) => error instanceof Refused && setRefusal(error));
  }, [client, table, known]);

  if (view) return <Match client={client} view={view} />;
  if (!refusal) return <Pending text={t("connection.connecting")} />;
  const text = refusal.refusal.code === "not_found" ? t("table.notYours") : failureText(refusal);
  return <Message title={t("table.notFound")} text={text} />;
}
