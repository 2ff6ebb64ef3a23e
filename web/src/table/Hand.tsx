import { CardFace } from "../cards/CardFace";
import { cardName } from "../cards/names";
import { t } from "../i18n/language";
import { JOKER } from "../rules/cards";
import { lastCopyOf } from "../staging/hand";
import type { Turn } from "./turn";

export function Hand({ turn }: { turn: Turn }) {
  const hand = turn.hand.value;
  const { takenOwed, jokersOwed } = turn.laying.value;
  const owed = [lastCopyOf(hand, takenOwed), lastCopyOf(hand, jokersOwed > 0 ? JOKER : null)];
  const drawn = lastCopyOf(hand, turn.drawn.value);
  return (
    <section class="hand" aria-label={t("table.hand")}>
      {hand.map(({ key, card }) => {
        const mark = owed.includes(key) ? "owed" : key === drawn ? "drawn" : undefined;
        return (
          <button
            key={key}
            type="button"
            class={mark}
            aria-label={mark ? t(`table.${mark}Card`, { card: cardName(card) }) : cardName(card)}
            aria-pressed={turn.selection.value.includes(key)}
            onClick={() => turn.toggle(key)}
          >
            <CardFace card={card} />
          </button>
        );
      })}
    </section>
  );
}

export function SortButton({ turn }: { turn: Turn }) {
  const order = turn.order.value === "suit" ? "rank" : "suit";
  const label = t("action.sortBy", { order });
  return (
    <button
      type="button"
      class="sort"
      title={label}
      aria-label={label}
      onClick={() => turn.sortBy(order)}
    >
      {t("action.sort")}
    </button>
  );
}
