import type { Suit } from "../rules/cards";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;

const STEM = "M11 13h2c0 5 1 7.5 3.2 10H7.8C10 20.5 11 18 11 13Z";

const SHAPES: Record<Suit | "joker", string[]> = {
  S: ["M12 1C9 6 2 9.5 2 14.3c0 5 7 6.4 10 1.7 3 4.7 10 3.3 10-1.7C22 9.5 15 6 12 1Z", STEM],
  H: [
    "M12 22.5C9 17 1.5 13.5 1.5 7.8 1.5 1.5 9.8.2 12 6.3 14.2.2 22.5 1.5 22.5 7.8c0 5.7-7.5 9.2-10.5 14.7Z",
  ],
  D: ["M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12 8 7 12 .5Z"],
  C: [ring(12, 6, 5), ring(6, 14, 5), ring(18, 14, 5), ring(12, 12, 3), STEM],
  joker: [
    "M6.5 18.5C6.5 13 5.5 10 2.4 12.6 2 6 8 5 10.5 11 9.5 5 12.5 .8 17.5 2.8 14 4 13.6 7.5 14.4 11 17 6 22.3 7.5 21.6 13.6 19 10.8 17.5 13.5 17.5 18.5Q12 16.5 6.5 18.5ZM6 19.8q6-2.2 12 0v2.7q-6-2.2-12 0Z",
    ring(2.3, 14.6, 1.9) + ring(19, 3.4, 1.8) + ring(21.7, 15.6, 1.9),
  ],
};

/** A suit's sign, or the joker's cap. Drawn, since fonts disagree about them. */
export function Pip({ of, class: name = "" }: { of: Suit | "joker"; class?: string }) {
  return (
    <svg class={`pip ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      {SHAPES[of].map((shape) => (
        <path key={shape} d={shape} />
      ))}
    </svg>
  );
}
