import { useSignal } from "@preact/signals";
import { dayOf, minuteOf } from "../../i18n/dates";
import { LIMITS } from "../../protocol/limits";
import type { RatingPoint } from "../../protocol/wire";
import { t } from "./lazy-texts";
import { ticksFor } from "./scale";
import "./RatingChart.css";
import "./tables.css";

/** Matches stand evenly apart: by the clock, an evening's play would be one upright line. */
export function RatingChart({ points }: { points: readonly RatingPoint[] }) {
  const pointed = useSignal<number | null>(null);
  const ratings = [LIMITS.first_rating, ...points.map(({ rating }) => rating)];
  const ticks = ticksFor(ratings);
  const [bottom, top] = [Math.min(...ticks), Math.max(...ticks)];
  // In hundredths of the frame, so that the drawing stretches and its lettering does not.
  const x = (at: number) => (100 * at) / points.length;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = ratings.map((rating, at) => `${x(at)} ${y(rating)}`).join("L");

  const marked = pointed.value ?? points.length;
  const [first, shown, last] = [points[0], points[marked - 1], points.at(-1)];
  if (!first || !shown || !last) return null;
  function follow(event: PointerEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const nearest = Math.round(((event.clientX - left) / width) * points.length);
    pointed.value = Math.min(Math.max(nearest, 1), points.length);
  }
  const summary = t("chart.summary", {
    now: String(last.rating),
    low: String(Math.min(...ratings)),
    high: String(Math.max(...ratings)),
  });
  return (
    <div class="chart">
      <small class="reading" aria-hidden="true">
        {minuteOf(shown.at)} · <b>{shown.rating}</b>
      </small>
      <svg
        role="img"
        aria-label={summary}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={(event) => {
          if (event.pointerType === "mouse") pointed.value = null;
        }}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x="-6" y={`${y(tick)}%`}>
              {tick}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`M${line}V100H0Z`} />
          <path class="course" d={`M${line}`} />
        </svg>
        <circle cx={`${x(marked)}%`} cy={`${y(shown.rating)}%`} r="4.5" />
      </svg>
      <div class="days" aria-hidden="true">
        <small>{dayOf(first.at)}</small>
        <small>{dayOf(last.at)}</small>
      </div>
      <details>
        <summary>{t("chart.asTable")}</summary>
        <p class="aside">{summary}</p>
        <table class="ledger">
          <thead>
            <tr>
              <th scope="col">{t("chart.when")}</th>
              <th scope="col">{t("rating.title")}</th>
            </tr>
          </thead>
          <tbody>
            {[...points].reverse().map(({ at, rating }, row) => (
              <tr key={row}>
                <td>{minuteOf(at)}</td>
                <td>{rating}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
