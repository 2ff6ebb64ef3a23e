import { refusalText } from "../i18n/failures";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { openingOf } from "../rules/laying";
import { nameOf } from "./players";
import type { Turn } from "./turn";

const LAST_PLAYED_TIMEOUT = 2;

export function Notices({ turn, view }: { turn: Turn; view: View }) {
  const absence = absenceText(turn, view);
  const complaint = complaintText(turn);
  return (
    <>
      <div role="status">{absence && <p class="notice">{absence}</p>}</div>
      {complaint && (
        <p class="notice refusal" role="alert">
          {complaint}
        </p>
      )}
    </>
  );
}

function absenceText(turn: Turn, view: View): string | null {
  if (view.status === "paused") {
    const name = nameOf(view.players[view.turn ?? 0]);
    return view.turn === view.seat ? t("notice.pausedForYou") : t("notice.paused", { name });
  }
  const timeouts = view.players[view.seat]?.timeouts ?? 0;
  if (timeouts === 0) return null;
  const sentences = [t("notice.timedOut")];
  if (turn.draftLost.value) sentences.push(t("notice.draftLost"));
  if (timeouts >= LAST_PLAYED_TIMEOUT) {
    const pauses = view.kind === "practice" || view.kind === "private";
    sentences.push(t(pauses ? "notice.nextPauses" : "notice.nextLeaves"));
  }
  return sentences.join(" ");
}

function complaintText(turn: Turn): string | null {
  const complaint = turn.complaint.value;
  if (!complaint) return null;
  if (typeof complaint === "string") return t(complaint);
  const meldOnly = turn.position.value.rules.take_for_new_meld_only;
  return meldOnly && complaint.code === "taken_card_not_laid"
    ? t("refusal.taken_card_not_melded")
    : refusalText(complaint);
}

export function OpeningMeter({ turn }: { turn: Turn }) {
  const opening = openingOf(turn.position.value, turn.laying.value);
  if (!opening) return null;
  const { value, needed, hasCleanRun, notBefore } = opening;
  const text = t("opening.value", { value, needed });
  return (
    <div class="opening">
      <span>{text}</span>
      <span class={hasCleanRun && !notBefore ? "met" : ""}>
        {notBefore
          ? t("opening.notBefore", { round: notBefore })
          : t(hasCleanRun ? "opening.run" : "opening.noRun")}
      </span>
      <progress aria-label={text} value={value} max={Math.max(needed, 1)} />
    </div>
  );
}
