/** Cards fly between a seat and the table, so that the eye can follow another player's move. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../protocol/wire";
import { reducedMotion } from "../ui/preferences";

const FLIGHT = { duration: 320, easing: "ease-out" };

export function useFlights(view: View) {
  const table = useRef<HTMLDivElement>(null);
  const before = useRef(view);
  useLayoutEffect(() => {
    const earlier = before.current;
    before.current = view;
    const latest = view.recent.at(-1);
    if (!latest || latest.n === earlier.recent.at(-1)?.n || latest.deal !== view.deal) return;
    const find = (selector: string) => table.current?.querySelector(selector);
    const seat = find(`[data-seat="${latest.seat}"]`);
    if (!seat || latest.seat === view.seat || reducedMotion.peek()) return;

    if (latest.move.type === "draw") fly(find(".stock .card:last-of-type"), seat, "reverse");
    else if (latest.move.type === "discard") fly(find(".discards .card:last-child"), seat);
    else {
      view.melds.forEach(({ cards }, index) => {
        if (String(cards) === String(earlier.melds[index]?.cards)) return;
        const meld = find(`[data-drop="meld:${index}"]`);
        if (index >= earlier.melds.length) fly(meld, seat);
        meld?.animate({ background: ["#f4c152", "transparent"] }, 1500);
      });
    }
  }, [view]);
  return table;
}

function fly(card: Element | null | undefined, seat: Element, direction?: "reverse"): void {
  if (!card) return;
  const [from, to] = [seat.getBoundingClientRect(), card.getBoundingClientRect()];
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const transform = [`translate(${x}px, ${from.y - to.y}px) scale(0.5)`, "none"];
  card.animate({ transform, opacity: [0.4, 1] }, { ...FLIGHT, direction });
}
