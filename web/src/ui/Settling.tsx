import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import "./Settling.css";

const DOUBLE_TAP_MS = 500;

/** Takes no tap just after it appears or `on` changes: that would be half of a double tap. */
export function Settling({ on, children }: { on: unknown; children: ComponentChildren }) {
  const [settledOn, setSettledOn] = useState<unknown>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettledOn(on), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [on]);
  return <div class={`settling ${settledOn === on ? "" : "deaf"}`}>{children}</div>;
}
