import { useMemo } from "preact/hooks";
import type { Drawing } from "./faces";
import "./Face.css";

export function Face({ drawing }: { drawing: Drawing | undefined }) {
  return useMemo(
    () => (
      <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
        {drawing?.map(([fill, outline]) => (
          <path key={outline} fill={fill} d={outline} />
        ))}
      </svg>
    ),
    [drawing],
  );
}

/** Says under a meld who laid it. The meld's own name tells a screen reader. */
export function LaidBy({ drawing, name }: { drawing: Drawing | undefined; name: string }) {
  return (
    <span class="laid-by" aria-hidden="true">
      <Face drawing={drawing} />
      <bdi>{name}</bdi>
    </span>
  );
}
