import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import type { HandState } from "./hand-state";
import "./Arranging.css";

/** Everything that dragging does to the hand's order, and sorting, as buttons. */
export function Arranging({ hand }: { hand: HandState }) {
  const open = useSignal(false);
  const box = useRef<HTMLDivElement>(null);
  const close = () => {
    open.value = false;
    box.current?.querySelector("button")?.focus();
  };
  useEffect(() => {
    const outside = (event: Event) => {
      if (!box.current?.contains(event.target as Node)) open.value = false;
    };
    addEventListener("pointerdown", outside);
    addEventListener("focusin", outside);
    return () => {
      removeEventListener("pointerdown", outside);
      removeEventListener("focusin", outside);
    };
  }, [open]);
  const closing = (act: () => void) => () => {
    act();
    close();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its buttons' Escape
    <div ref={box} class="arranging" onKeyDown={(event) => event.key === "Escape" && close()}>
      <button type="button" aria-expanded={open.value} onClick={() => (open.value = !open.value)}>
        {t("action.sort")}
      </button>
      {open.value && (
        <div class="choices">
          {(["suit", "rank", "melds"] as const).map((order) => (
            <button key={order} type="button" onClick={closing(() => hand.sortBy(order))}>
              {t(`sort.${order}`)}
            </button>
          ))}
          <button
            type="button"
            disabled={hand.selection.value.length < 2}
            onClick={closing(() => hand.regroup())}
          >
            {t(hand.groupSelected.value ? "sort.ungroup" : "sort.group")}
          </button>
          {(["before", "after"] as const).map((side) => (
            <button
              key={side}
              type="button"
              class="half"
              aria-label={t(`sort.${side}`)}
              disabled={hand.selection.value.length === 0}
              onClick={() => hand.shift(hand.selection.value, side)}
            >
              {side === "before" ? "←" : "→"}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
