import { CardFace } from "../cards/CardFace";
import { cardName } from "../cards/names";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import type { Turn } from "./turn";

export function Piles({ turn, view }: { turn: Turn; view: View }) {
  const { lifted } = turn.draft.value;
  const mayDraw = turn.position.value.step === "draw" && !turn.busy.value;
  const top = view.discards.at(lifted ? -2 : -1);
  return (
    <div class={`piles ${mayDraw && !lifted ? "inviting" : ""}`}>
      <button
        type="button"
        class="pile stock"
        aria-label={t("table.draw", { count: view.stock })}
        disabled={!mayDraw}
        onClick={() => turn.draw()}
      >
        <span class="card back">
          <span>{view.stock}</span>
        </span>
      </button>
      <button
        type="button"
        class="pile discards"
        aria-label={top && !lifted ? t("table.take", { card: cardName(top) }) : t("table.discards")}
        disabled={!mayDraw || !top || lifted}
        onClick={() => turn.lift()}
      >
        {top ? <CardFace card={top} /> : <span class="card gap" />}
      </button>
    </div>
  );
}
