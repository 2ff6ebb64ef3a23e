/** The court and the joker, from the waist up: 64 wide about x = 0, and 62 high. */

import { ring } from "./shapes";

/** A colour's name in `cards.css`, and an outline. Later strokes cover earlier ones. */
type Stroke = readonly [paint: string, outline: string];

const ROBE: Stroke = ["robe", "M-31 62C-31 49-21 45-9 41H9c12 4 22 8 22 21Z"];
const NECK: Stroke = ["skin", "M-5 36v7q5 6 10 0v-7Z"];
const FACE: Stroke[] = [
  ["skin", "M-10.5 19v10C-10.5 37-5 41 0 41s10.5-4 10.5-12V19Z"],
  ["blush", ring(-6.5, 32, 2.2) + ring(6.5, 32, 2.2)],
  ["eye", ring(-4.3, 27, 1.3) + ring(4.3, 27, 1.3)],
  ["line", "M-7 24q2.5-1.6 5-.4M7 24q-2.5-1.6-5-.4M.3 28l1.2 3.6H-.6"],
];
const SMILE: Stroke = ["line", "M-3 35.3q3 2.2 6 0"];

const FIGURES: Record<string, Stroke[]> = {
  K: [
    ROBE,
    ["gold", "M-7 46H7v16H-7Z"],
    ["linen", "M-9 40C-17 42-24 45-27 50l14 12h6V46ZM9 40c8 2 15 5 18 10L13 62H7V46Z"],
    ["eye", ring(-19, 49, 1.1) + ring(-12, 55, 1.1) + ring(19, 49, 1.1) + ring(12, 55, 1.1)],
    ["silver", "M-12 18C-17 26-18 37-11 41h22c7-4 6-15 1-23Z"],
    ...FACE,
    ["silver", "M-10.5 30C-12 42-6 49 0 53c6-4 12-11 10.5-23C8 36 4 33 0 33s-8 3-10.5-3Z"],
    ["line", "M-7 37q5 1 7-3 2 4 7 3M-2 39.5h4M0 43v5"],
    ["gold", "M-13 20-17 5l9 6L0 2l8 9 9-6-4 15Z"],
    ["robe", `${ring(-17, 4, 2) + ring(0, 2, 2.2) + ring(17, 4, 2)}M0 11l3 3.5L0 18l-3-3.5Z`],
  ],
  Q: [
    ["auburn", "M0 10C-17 10-15 27-18 36c-3 8 0 13 6 14h24c6-1 9-6 6-14C15 27 17 10 0 10Z"],
    ["robe", "M-29 62C-30 51-22 47-11 44h22c11 3 19 7 18 18Z"],
    ["gold", "M-16 45C-13 56-5 58 0 62c5-4 13-6 16-17l-5-1h-22Z"],
    ["skin", "M-4 37v5l-7 2C-9 52-4 54 0 56c4-2 9-4 11-12l-7-2v-5Z"],
    ["linen", [-5, 5].map((x) => ring(x, 45.5, 1.4)).join("") + ring(0, 48.5, 2)],
    ...FACE,
    ["lips", "M-3.2 35.3q1.8-1.4 3.2-.4 1.4-1 3.2.4Q0 39-3.2 35.3Z"],
    ["auburn", "M0 17C-3 22-8 22-11 28-14 18-9 12 0 12s14 6 11 16C8 22 3 22 0 17Z"],
    ["gold", "M-10 16-13 6l7.5 4L0 3l5.5 7L13 6l-3 10Q0 12-10 16Z"],
    ["linen", ring(-13, 5, 1.7) + ring(0, 2.5, 1.9) + ring(13, 5, 1.7)],
  ],
  J: [
    ROBE,
    ["gold", "M-22 46l6-2.5L10 62H-1Z"],
    ["flaxen", "M-12 18C-15 25-17 33-14 38h28c3-5 1-13-2-20Z"],
    NECK,
    ["linen", "M-6 40l-8 4 7 8 7-6 7 6 7-8-8-4-6 6Z"],
    ...FACE,
    SMILE,
    ["linen", "M3 14C5 4 13 0 24 1c-2 8-10 13-21 13Z"],
    ["robe", "M-12 20C-23 17-17 7-3 7c12 0 22 7 15 13Z"],
    ["gold", `M-12.5 17Q0 14 12.5 17v4Q0 18-12.5 21Z${ring(7, 14, 2.2)}`],
  ],
  joker: [
    ROBE,
    ["teal", "M0 41h9c12 4 22 8 22 21H0Z"],
    NECK,
    ["gold", "M-8 40-23 51l13-1 1 9 9-7 9 7 1-9 13 1L8 40 0 46Z"],
    ...FACE,
    ["linen", "M-5.5 33.5Q0 35.5 5.5 33.5 4 38.5 0 38.5t-5.5-5Z"],
    ["gold", "M-7 18C-8 7-3 0 8 1 4 5 5 11 7 18Z"],
    ["robe", "M-11 22C-13 16-19 14-25 20-26 6-8 2 0 19Z"],
    ["teal", "M11 22C13 16 19 14 25 20 26 6 8 2 0 19Z"],
    ["lips", "M-12 19Q0 14 12 19v4Q0 18-12 23Z"],
    ["gold", ring(-25, 22.5, 3) + ring(25, 22.5, 3) + ring(10.5, 2, 2.6)],
  ],
};

export const hasFigure = (rank: string): boolean => rank in FIGURES;

export function Figure({ of, transform }: { of: string; transform: string }) {
  return (
    <g class="figure" transform={transform}>
      {FIGURES[of]?.map(([paint, outline]) => (
        <path key={outline} class={paint} d={outline} />
      ))}
    </g>
  );
}
