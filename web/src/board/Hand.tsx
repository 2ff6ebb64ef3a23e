import { t } from "../i18n/language";
import { type Card, JOKER } from "../rules/cards";
import { lastCopyOf } from "../staging/hand";
import { CardBack, CardFace, cardName } from "../ui";
import type { Dragging } from "./dragging";
import { useRovingFocus } from "./roving-focus";
import type { Turn } from "./turn";
import "./Hand.css";

interface Props {
  turn: Turn;
  dragging: Dragging;
  /** Cards that the tutorial points at. */
  pointed?: readonly Card[];
}

export function Hand({ turn, dragging, pointed }: Props) {
  const hand = turn.hand.cards.value;
  const selection = turn.hand.selection.value;
  const { takenOwed, jokersOwed } = turn.laying.value;
  const owed = [lastCopyOf(hand, takenOwed), lastCopyOf(hand, jokersOwed > 0 ? JOKER : null)];
  const drawn = lastCopyOf(hand, turn.drawn.value);
  const carrying = typeof dragging.carried.value?.source === "object";
  const over = dragging.over.value;
  const groups = [...new Set(hand.map(({ group }) => group).filter(Boolean))];

  function shift(event: KeyboardEvent, key: string) {
    if (event.key === "Escape") turn.hand.select(null);
    if (!event.shiftKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
    const keys = selection.includes(key) ? selection : [key];
    turn.hand.shift(keys, event.key === "ArrowLeft" ? "before" : "after");
  }

  return (
    <div
      class="hand"
      role="toolbar"
      aria-label={t("table.hand")}
      data-drop="hand"
      {...useRovingFocus<HTMLDivElement>()}
    >
      {hand.map(({ key, card, group }, at) => {
        const mark = owed.includes(key) ? "owed" : key === drawn ? "drawn" : undefined;
        const joinsLeft = group && hand[at - 1]?.group === group;
        const joinsRight = group && hand[at + 1]?.group === group;
        const grouped = joinsLeft || joinsRight;
        const selected = selection.includes(key);
        const classes = [
          mark,
          grouped && "grouped",
          grouped && !joinsLeft && "first",
          grouped && !joinsRight && "last",
          pointed?.includes(card) && "pointed",
          carrying && selected && "away",
          carrying && !selected && over?.endsWith(`:${key}`) && over.split(":")[0],
        ];
        const name = [
          cardName(card),
          mark && t(`table.${mark}`),
          grouped && t("table.group", { group: groups.indexOf(group) + 1 }),
        ];
        return (
          <button
            key={key}
            type="button"
            class={classes.filter(Boolean).join(" ")}
            data-drop={`card:${key}`}
            aria-label={name.filter(Boolean).join(", ")}
            aria-pressed={selected}
            onKeyDown={(event) => shift(event, key)}
            {...dragging.handle({ key }, () => turn.toggle(key))}
          >
            <CardFace card={card} />
          </button>
        );
      })}
      {turn.drawing.value && <CardBack />}
    </div>
  );
}
