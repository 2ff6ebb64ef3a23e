import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { CardBack, CardFace } from "../ui";
import type { Dragging } from "./dragging";
import "./DraggedCards.css";

/** The cards under the pointer. They follow it without a render. */
export function DraggedCards({ dragging }: { dragging: Dragging }) {
  const element = useRef<HTMLDivElement>(null);
  const cards = dragging.carried.value?.cards;
  useSignalEffect(() => {
    const { x, y } = dragging.point.value;
    if (element.current) element.current.style.transform = `translate(${x}px, ${y}px)`;
  });
  return (
    <div ref={element} class="carried">
      <div>
        {cards?.length === 0 && <CardBack />}
        {cards?.map((card, place) => (
          <CardFace key={place} card={card} />
        ))}
      </div>
    </div>
  );
}
