import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Client } from "../../connection/client";
import { Reader } from "../../connection/paging";
import { saveJson } from "../../lib/save-file";
import type { MatchFile } from "../../protocol/wire";
import { useAttempt } from "../../ui/attempt";
import { Failure } from "../../ui/forms";
import { useWakeLock } from "../../ui/wake-lock";
import { exportData, type Progress } from "./data-export";
import { t } from "./lazy-texts";

/** Outlives the page, so a long download that a match interrupts goes on from where it was. */
const matchesRead = new WeakMap<Client, Map<string, MatchFile>>();

export function Download({ client, email }: { client: Client; email: string }) {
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
    const { signal } = stopper.current;
    const read = matchesRead.get(client) ?? new Map();
    matchesRead.set(client, read);
    progress.value = null;
    saved.value = null;
    const reader = new Reader(client, signal);
    const file = await exportData(reader, email, read, (now) => (progress.value = now));
    if (signal.aborted) return;
    matchesRead.delete(client);
    saveJson(`zolik-data-${new Date(file.exported_at).toISOString().slice(0, 10)}.json`, file);
    saved.value = file.matches.length;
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
      <button type="button" onClick={() => (busy ? stop() : attempt.run(download))}>
        {t(busy ? "data.stop" : "data.download")}
      </button>
    </section>
  );
}
