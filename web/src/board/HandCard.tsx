import { t } from "../i18n/language";
import type { Card } from "../rules/cards";
import { CardFace, cardName } from "../ui";
import type { Dragging } from "./dragging";
import type { Turn } from "./turn";

/** None is made anew for a render, so a tap draws again only the cards that it changes. */
interface Props {
  turn: Turn;
  dragging: Dragging;
  /** Its key in the hand. */
  id: string;
  card: Card;
  classes: string;
  mark: "owed" | "drawn" | undefined;
  /** Counted from 1, or 0 for a card that stands alone. */
  group: number;
  selected: boolean;
}

export function HandCard(props: Props) {
  const { turn, dragging, id: key, card, classes, mark, group, selected } = props;
  const name = [cardName(card), mark && t(`table.${mark}`), group && t("table.group", { group })];

  function shift(event: KeyboardEvent) {
    if (event.key === "Escape") turn.hand.select(null);
    if (!event.shiftKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
    const keys = selected ? turn.hand.selection.value : [key];
    turn.hand.shift(keys, event.key === "ArrowLeft" ? "before" : "after");
  }

  return (
    <button
      type="button"
      class={classes}
      data-drop={`card:${key}`}
      aria-label={name.filter(Boolean).join(", ")}
      aria-pressed={selected}
      onKeyDown={shift}
      {...dragging.handle({ key }, () => turn.toggle(key))}
    >
      <CardFace card={card} />
    </button>
  );
}
