/** How large the melds' cards can be while all of them stay in sight. It mirrors `Melds.css`. */

const HEIGHT = 92 / 60;
// What a meld takes beside its cards: its padding and its border.
const FRAME_PX = 6;
const SMALLEST_PX = 20;

export interface Area {
  readonly width: number;
  readonly height: number;
}

/** Below `least` the melds scroll instead, unless one of them would break in two. */
export function cardWidthFor(
  lengths: readonly number[],
  area: Area,
  least: number,
  most: number,
): number {
  const unbroken = Math.floor((area.width - FRAME_PX) / Math.max(1, ...lengths));
  const floor = Math.max(SMALLEST_PX, Math.min(least, unbroken));
  let width = most;
  while (width > floor && heightOf(lengths, area, width) > area.height) width -= 1;
  return width;
}

function heightOf(lengths: readonly number[], area: Area, width: number): number {
  const gap = width / 6;
  let rows = 0;
  let free = 0;
  for (const length of lengths) {
    const needed = length * width + FRAME_PX;
    if (needed > area.width) return Number.POSITIVE_INFINITY;
    if (needed > free) [rows, free] = [rows + 1, area.width];
    free -= needed + gap;
  }
  return rows * (width * HEIGHT + FRAME_PX + gap) - gap;
}
