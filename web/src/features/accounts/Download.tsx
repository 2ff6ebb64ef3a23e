import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Client } from "../../connection/client";
import { Reader } from "../../connection/paging";
import { saveJson } from "../../lib/save-file";
import { Button, Failure, useAttempt, useWakeLock } from "../../ui";
import { DataExport, type Progress } from "./data-export";
import { t } from "./lazy-texts";

/** Outlives the page, so a long download that a match interrupts goes on from where it was. */
const unfinished = new WeakMap<Client, DataExport>();

export function Download({ client, email }: { client: Client; email: string | null }) {
  const attempt = useAttempt();
  const progress = useSignal<Progress | null>(null);
  const saved = useSignal<number | null>(null);
  const stopper = useRef<AbortController | null>(null);
  const stop = () => stopper.current?.abort();
  const busy = attempt.busy.value;
  useEffect(() => stop, []);
  useWakeLock(busy);

  async function download() {
    stopper.current = new AbortController();
    const dataExport = unfinished.get(client) ?? new DataExport();
    unfinished.set(client, dataExport);
    progress.value = null;
    saved.value = null;
    const reader = new Reader(client, stopper.current.signal);
    const data = await dataExport.read(reader, (now) => (progress.value = now));
    unfinished.delete(client);
    const day = new Date(data.exported_at ?? client.clock.now()).toISOString().slice(0, 10);
    // Only the sign-in knows the address, so the server sends null.
    saveJson(`zolik-data-${day}.json`, { ...data, email });
    saved.value = data.matches?.length ?? 0;
  }
  const { done, total } = progress.value ?? {};
  return (
    <section class="panel download">
      <h2>{t("data.title")}</h2>
      <p class="aside">{t("data.text")}</p>
      {busy && (
        <label>
          {total ? t("data.progress", { done: done ?? 0, total }) : t("data.listing")}
          <progress value={done ?? 0} max={total ?? 1} />
        </label>
      )}
      <Failure attempt={attempt} />
      {saved.value !== null && (
        <p class="success" role="alert">
          {t("data.saved", { count: saved.value })}
        </p>
      )}
      <Button
        label={t(busy ? "data.stop" : "data.download")}
        onClick={() => (busy ? stop() : attempt.run(download))}
      />
    </section>
  );
}
