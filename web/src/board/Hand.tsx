import { t } from "../i18n/language";
import { type Card, JOKER } from "../rules/cards";
import { lastCopyOf } from "../staging/hand";
import { CardBack } from "../ui";
import type { Dragging } from "./dragging";
import { HandCard } from "./HandCard";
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
        return (
          <HandCard
            key={key}
            turn={turn}
            dragging={dragging}
            id={key}
            card={card}
            classes={classes.filter(Boolean).join(" ")}
            mark={mark}
            group={grouped ? groups.indexOf(group) + 1 : 0}
            selected={selected}
          />
        );
      })}
      {turn.drawing.value && <CardBack />}
    </div>
  );
}
