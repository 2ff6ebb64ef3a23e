import { t } from "../i18n/language";
import { openingOf } from "../rules/laying";
import type { Turn } from "./turn";
import "./OpeningMeter.css";

export function OpeningMeter({ turn }: { turn: Turn }) {
  const opening = openingOf(turn.position.value, turn.laying.value);
  if (!opening) return null;
  const { value, needed, hasCleanRun, notBefore } = opening;
  const run = t(hasCleanRun ? "opening.run" : "opening.noRun");
  const met = hasCleanRun && !notBefore && value >= needed;
  return (
    <div class={`opening ${met ? "met" : ""}`}>
      <p role="status">
        <b>{t("opening.value", { value, needed })}</b>,{" "}
        {notBefore ? t("opening.notBefore", { round: notBefore }) : run}
      </p>
      <progress aria-hidden="true" value={value} max={Math.max(needed, 1)} />
    </div>
  );
}
