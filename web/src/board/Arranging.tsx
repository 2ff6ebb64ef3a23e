import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui";
import type { HandState } from "./hand-state";
import "./Arranging.css";

/** Everything that dragging does to the hand's order, and sorting, as buttons. */
export function Arranging({ hand }: { hand: HandState }) {
  const open = useSignal(false);
  const box = useRef<HTMLDivElement>(null);
  const close = () => {
    open.value = false;
    if (box.current?.matches(":focus-within")) box.current.querySelector("button")?.focus();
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
      <Button
        label={t("action.sort")}
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      />
      {open.value && (
        <div class="choices">
          {(["suit", "rank", "melds"] as const).map((order) => (
            <Button
              key={order}
              label={t(`sort.${order}`)}
              onClick={closing(() => hand.sortBy(order))}
            />
          ))}
          <Button
            label={t(hand.groupSelected.value ? "sort.ungroup" : "sort.group")}
            disabled={hand.selection.value.length < 2}
            onClick={closing(() => hand.regroup())}
          />
          {(["before", "after"] as const).map((side) => (
            <Button
              key={side}
              label={side === "before" ? "←" : "→"}
              class="half"
              aria-label={t(`sort.${side}`)}
              disabled={hand.selection.value.length === 0}
              onClick={() => hand.shift(hand.selection.value, side)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
