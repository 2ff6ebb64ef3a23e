import { useSignal } from "@preact/signals";
import { t } from "../i18n/language";
import { LIMITS } from "../protocol/limits";
import type { View } from "../protocol/wire";
import { Button, cardsText, refusalText } from "../ui";
import type { Turn } from "./turn";
import "./Notices.css";

export function Complaint({ turn }: { turn: Turn }) {
  const complaint = turn.complaint.value;
  if (!complaint) return null;
  const meldOnly = turn.position.value.rules.take_for_new_meld_only;
  const text =
    typeof complaint === "string"
      ? t(complaint)
      : meldOnly && complaint.code === "taken_card_not_laid"
        ? t("refusal.taken_card_not_melded")
        : refusalText(complaint);
  return <Notice key={text} text={text} grave onClose={() => (turn.complaint.value = null)} />;
}

/** What the clock played, and what more time-outs would cost. It stays until the next own move. */
export function TimeoutNotice({ turn }: { turn: Turn }) {
  const view = turn.view.value;
  const closedAt = useSignal<number | null>(null);
  const me = view.players[view.seat];
  const last = view.recent.findLast(({ seat }) => seat === view.seat);
  const id = last?.n ?? 0;
  if (!me?.timeouts || me.lent || view.status === "paused" || closedAt.value === id) return null;
  const sentences = [
    last?.move.type === "discard"
      ? t("notice.timedOutWith", { card: cardsText([last.move.card]) })
      : t("notice.timedOut"),
    turn.draftLost.value && t("notice.draftLost"),
    costOf(view, me.timeouts),
  ];
  return (
    <Notice text={sentences.filter(Boolean).join(" ")} onClose={() => (closedAt.value = id)} />
  );
}

function costOf(view: View, timeouts: number): string {
  const when = timeouts + 1 >= LIMITS.most_timeouts ? "next" : "third";
  const pauses = view.allows.includes("pausing");
  return t(`notice.${when}${pauses ? "Pauses" : "Leaves"}`);
}

interface NoticeProps {
  text: string;
  /** What a screen reader says in place of the text. */
  spoken?: string;
  grave?: boolean;
  onClose(): void;
}

export function Notice({ text, spoken, grave, onClose }: NoticeProps) {
  return (
    <div class={`notice closable ${grave ? "refusal" : ""}`}>
      {spoken && <p aria-hidden="true">{text}</p>}
      <p role="alert" class={spoken && "spoken"}>
        {spoken ?? text}
      </p>
      <Button label="×" class="close" aria-label={t("notice.close")} onClick={onClose} />
    </div>
  );
}
