import type { ServerClock } from "../../connection/server-clock";
import { useTimeLeft } from "../../connection/time-left";
import { span } from "./formats";
import { t } from "./lazy-texts";

/** Counts down by the server's clock: in seconds for the last hour, and in words before it. */
export function Remaining({ clock, until }: { clock: ServerClock; until: number }) {
  const seconds = useTimeLeft(clock, until, 1000);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span role="timer">
      {seconds === 0 ? t("span.moment") : seconds < 3600 ? digits : span(seconds - (seconds % 60))}
    </span>
  );
}
