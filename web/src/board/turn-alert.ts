import { useEffect } from "preact/hooks";
import type { View } from "../protocol/wire";
import { chime } from "../ui/chime";
import { toMove } from "../ui/title";

/** Tells a player who is not looking that it is their turn, by the title and a chime. */
export function useTurnAlert(view: View): void {
  const mine = view.turn === view.seat;
  const turn = mine ? `${view.table} ${view.deal} ${view.turns}` : null;
  useEffect(() => {
    if (!turn) return;
    toMove.value = true;
    chime("turn");
    return () => {
      toMove.value = false;
    };
  }, [turn]);
}
