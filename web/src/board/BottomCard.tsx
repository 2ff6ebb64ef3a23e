import { withMessages } from "../i18n/language";
import { CardFace, cardName } from "../ui";
import type { Dragging } from "./dragging";
import messages from "./lazy-bottom-messages.json";
import type { Turn } from "./turn";
import "./BottomCard.css";

const t = withMessages(messages);

/** Its place stays when it is gone, so that the stock never moves from under a finger. */
export function BottomCard({ turn, dragging }: { turn: Turn; dragging: Dragging }) {
  const { bottom, step, opened } = turn.position.value;
  const { lifted, from } = turn.draft.value;
  if (!bottom) return <span class="under-stock" />;
  const mayTake = step === "draw" && !opened && !lifted && !turn.busy.value;
  const isAway = from || dragging.carried.value?.source === "bottom";
  return (
    <button
      type="button"
      class="pile bottom under-stock"
      aria-label={t(mayTake ? "bottom.take" : "bottom.card", { card: cardName(bottom) })}
      aria-disabled={!mayTake}
      {...dragging.handle("bottom", () => turn.lift("bottom"))}
    >
      {!isAway && <CardFace card={bottom} covered />}
    </button>
  );
}
