import { useEffect, useState } from "preact/hooks";
import type { ServerClock } from "../connection/server-clock";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";

const URGENT_SECONDS = 10;

export function Countdown({ clock, view }: { clock: ServerClock; view: View }) {
  const { deadline } = view;
  const [, redraw] = useState(0);
  const left = Math.max(0, (deadline ?? 0) - clock.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  if (deadline === null) return null;

  const seconds = Math.ceil(left / 1000);
  const mine = view.turn === view.seat;
  const mood = mine ? (seconds <= URGENT_SECONDS ? "urgent" : "mine") : "";
  return (
    <span class={`countdown ${mood}`} role="timer" aria-label={t("table.secondsLeft", { seconds })}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
