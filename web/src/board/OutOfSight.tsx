import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/language";
import "./OutOfSight.css";

/** The children that are not whole in a scrolling box, which must be their offset parent. */
function hiddenIn(box: HTMLElement) {
  const all = [...box.children] as HTMLElement[];
  const [top, bottom] = [box.scrollTop - 1, box.scrollTop + box.clientHeight + 1];
  return {
    above: all.filter((one) => one.offsetTop < top).reverse(),
    below: all.filter((one) => one.offsetTop + one.offsetHeight > bottom),
  };
}

/** Counts the melds above and below those in sight, and turns to them. `layout` names their places. */
export function OutOfSight({
  box,
  layout,
}: {
  box: RefObject<HTMLElement | null>;
  layout: string;
}) {
  const counts = { above: useSignal(0), below: useSignal(0) };
  useLayoutEffect(() => {
    const melds = box.current as HTMLElement;
    const count = () => {
      const { above, below } = hiddenIn(melds);
      counts.above.value = above.length;
      counts.below.value = below.length;
    };
    count();
    melds.addEventListener("scroll", count);
    return () => melds.removeEventListener("scroll", count);
  }, [layout]);

  return (
    <div class="out-of-sight">
      {(["above", "below"] as const).map((side) => (
        <button
          key={side}
          type="button"
          class={side}
          aria-label={t(`table.${side}`, { count: counts[side].value })}
          aria-disabled={counts[side].value === 0}
          onClick={() => {
            const [nearest] = hiddenIn(box.current as HTMLElement)[side];
            nearest?.scrollIntoView({ block: side === "above" ? "end" : "start" });
          }}
        >
          {counts[side].value}
        </button>
      ))}
    </div>
  );
}
