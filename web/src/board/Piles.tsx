import { t } from "../i18n/language";
import { CardBack, CardFace, cardName, cardsSpoken, lazyPart } from "../ui";
import type { Dragging } from "./dragging";
import { isRunningOut } from "./LastStock";
import type { Turn } from "./turn";
import "./Piles.css";

const BottomCard = lazyPart(async () => (await import("./BottomCard")).BottomCard);

export function Piles({ turn, dragging }: { turn: Turn; dragging: Dragging }) {
  const view = turn.view.value;
  const { lifted, from } = turn.draft.value;
  const mayDraw = turn.position.value.step === "draw" && !turn.busy.value;
  const carried = dragging.carried.value;
  const [top, beneath] = view.discards.slice(0, lifted && !from ? -1 : undefined).reverse();
  const mayTake = mayDraw && top !== undefined && !lifted;
  const catches =
    typeof carried?.source === "object" && carried.cards.length === 1 && turn.mayDiscard.value;
  const toDiscard = turn.toDiscard.value;
  const over = catches && dragging.over.value === "discards";
  const topName = top ? cardName(top) : t("table.empty");
  return (
    <div class={`piles ${mayDraw && !lifted ? "inviting" : ""}`}>
      {view.rules.bottom_card && <BottomCard turn={turn} dragging={dragging} />}
      <button
        type="button"
        class={`pile stock ${isRunningOut(view) ? "running-out" : ""}`}
        aria-label={t("table.draw", { count: view.stock })}
        aria-disabled={!mayDraw}
        {...dragging.handle("stock", () => turn.draw())}
      >
        {view.stock > 0 && <CardBack />}
        <CardBack />
        <b>{view.stock}</b>
      </button>
      <button
        type="button"
        class={`pile discards ${catches || toDiscard ? "accepts" : ""} ${over ? "over" : ""}`}
        data-drop="discards"
        aria-label={
          toDiscard
            ? t("action.discardHere", { card: cardsSpoken([toDiscard]) })
            : t(mayTake ? "table.take" : "table.discards", { card: topName })
        }
        aria-disabled={!mayTake && !toDiscard}
        {...dragging.handle("discards", () => turn.tapDiscards())}
      >
        {beneath && <CardFace card={beneath} />}
        {top && carried?.source !== "discards" && <CardFace card={top} />}
      </button>
    </div>
  );
}
