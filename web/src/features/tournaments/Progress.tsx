import type { ServerClock } from "../../connection/server-clock";
import { useTimeLeft } from "../../connection/time-left";
import type { Tournament } from "../../protocol/wire";
import { dayAndTime } from "./formats";
import { t } from "./lazy-texts";
import { Remaining } from "./Remaining";
import { phaseOf } from "./situation";
import "./Progress.css";

/** Where the tournament has got to, and how long until that changes. */
export function Progress({ clock, tournament }: { clock: ServerClock; tournament: Tournament }) {
  const { round, rounds, starts_at, next_round_at, round_ends_at, entrants } = tournament;
  const phase = phaseOf(tournament);
  const timeUp = useTimeLeft(clock, round_ends_at ?? 0, 1000) === 0;
  const until = next_round_at ?? (timeUp ? null : round_ends_at);
  const unattended = entrants < 2 && tournament.now >= starts_at;
  const headline = {
    open: dayAndTime(starts_at),
    round: t("tournament.roundOf", { round, rounds }),
    between: t(tournament.joinable ? "phase.pairing" : "phase.awarding"),
    break: t("phase.breakAfter", { round, rounds }),
    finished: t(round < rounds ? "phase.finishedEarly" : "phase.finished", { round }),
    cancelled: t(unattended ? "phase.cancelledSmall" : "phase.cancelled"),
  }[phase];
  return (
    <div class={`progress ${phase}`}>
      <p role="status">
        <b>{headline}</b>
        {phase === "round" && timeUp && <span>{t("phase.timeUp")}</span>}
      </p>
      {until !== null && (phase === "open" || phase === "round" || phase === "break") && (
        <p class="until">
          <span>{t(`phase.${phase}`, { round: round + 1 })}</span>{" "}
          <Remaining clock={clock} until={until} />
        </p>
      )}
    </div>
  );
}
