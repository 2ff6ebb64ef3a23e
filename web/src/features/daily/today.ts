import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import { locale } from "../../i18n/language";
import type { Daily } from "../../protocol/wire";

const EVERY_MS = 120_000;

/** Null until it has been read. It is read again at midnight. */
export function useToday(client: Client, room?: string): Daily | null {
  const today = useSignal<Daily | null>(null);
  const pause = useSignal(EVERY_MS);
  usePolling(client, { about: room ?? "daily", every: pause.value }, async (isWanted) => {
    const { daily } = await client.request("get_daily", { room });
    if (!isWanted()) return;
    today.value = daily;
    pause.value = Math.min(EVERY_MS, Math.max(0, daily.ends_at - client.clock.now()) + 2_000);
  });
  return today.value;
}

export const marginText = (margin: number): string =>
  new Intl.NumberFormat(locale(), { signDisplay: "exceptZero" }).format(margin);

export const dayText = (day: string): string =>
  new Intl.DateTimeFormat(locale(), { dateStyle: "long", timeZone: "UTC" }).format(new Date(day));
