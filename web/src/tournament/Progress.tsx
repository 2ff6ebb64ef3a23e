import type { ServerClock } from "../connection/server-clock";
import type { Tournament } from "../protocol/wire";
import { useTimeLeft } from "../shell/time-left";
import { Remaining } from "./Remaining";
import { phaseOf } from "./situation";
import { dayAndTime, t } from "./words";

/** Where the tournament has got to, and how long until that changes. */
export function Progress({ clock, tournament }: { clock: ServerClock; tournament: Tournament }) {
  const { round, rounds, starts_at, next_round_at, round_ends_at, entrants } = tournament;
  const phase = phaseOf(tournament);
  const timeUp = useTimeLeft(clock, round_ends_at ?? 0, 1000) === 0;
  const until = phase !== "round" ? next_round_at : timeUp ? null : round_ends_at;
  const headline = {
    open: dayAndTime(starts_at),
    round: t("tournament.roundOf", { round: Math.max(1, round), rounds }),
    break: t("phase.breakAfter", { round, rounds }),
    finished: t(round < rounds ? "phase.finishedEarly" : "phase.finished", { round }),
    cancelled: t(entrants < 2 ? "phase.cancelledSmall" : "phase.cancelled"),
  }[phase];
  return (
    <div class={`progress ${phase}`}>
      <p role="status">
        <b>{headline}</b>
        {phase === "round" && round_ends_at !== null && timeUp && <span>{t("phase.timeUp")}</span>}
      </p>
      {until !== null && phase !== "finished" && phase !== "cancelled" && (
        <p class="until">
          <span>{t(`phase.${phase}`, { round: round + 1 })}</span>{" "}
          <Remaining clock={clock} until={until} />
        </p>
      )}
    </div>
  );
}
