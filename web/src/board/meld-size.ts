/** How large the melds' cards can be while all of them stay in sight. It mirrors `Melds.css`. */

// A meld's border, on both sides.
const FRAME_PX = 4;
const SMALLEST_PX = 20;
// Below this, the corner of a whole card is harder to read than a strip.
const SMALLEST_WHOLE_PX = 50;
const LARGE = 1.3;

export interface Area {
  readonly width: number;
  readonly height: number;
  /** Whether the screen is one for whole cards. */
  readonly roomy: boolean;
}

/** All in pixels. */
export interface MeldSize {
  /** The hand's own cards, each over the last, and not strips side by side. */
  readonly whole: boolean;
  readonly width: number;
  readonly height: number;
  /** From one card to the next. */
  readonly step: number;
  readonly gap: number;
  readonly caption: number;
}

function sizeOf(width: number, { roomy }: Area): MeldSize {
  const whole = roomy && width >= SMALLEST_WHOLE_PX;
  return {
    whole,
    width,
    height: Math.round(width * (whole ? 1.4 : 92 / 60)),
    step: whole ? Math.round(width * 0.54) : width,
    gap: Math.floor(width / (whole ? 4 : 7)),
    caption: whole ? Math.round(width / 4) + 3 : 13,
  };
}

export function fits(lengths: readonly number[], area: Area, size: MeldSize): boolean {
  let rows = 0;
  let free = 0;
  for (const length of lengths) {
    const needed = size.width + (length - 1) * size.step + FRAME_PX;
    if (needed > area.width) return false;
    if (needed > free) [rows, free] = [rows + 1, area.width];
    free -= needed + size.gap;
  }
  return rows * (size.height + size.caption + FRAME_PX) <= area.height;
}

function largest(lengths: readonly number[], area: Area, least: number, scale: number): MeldSize {
  const most = area.roomy ? Math.min(Math.max(area.width / 10, 64), 84) : 40;
  let width = Math.round(most * scale);
  while (width > least && !fits(lengths, area, sizeOf(width, area))) width -= 1;
  return sizeOf(width, area);
}

/** What does not fit at the smallest size scrolls. */
export const normalSize = (lengths: readonly number[], area: Area): MeldSize =>
  largest(lengths, area, SMALLEST_PX, 1);

/** Never below the normal size, which has up to `lost` more height beside a hand of normal cards. */
export function largeSize(lengths: readonly number[], area: Area, lost: number): MeldSize {
  const normal = normalSize(lengths, { ...area, height: area.height + lost });
  const unbroken = Math.floor((area.width - FRAME_PX) / Math.max(1, ...lengths));
  const wanted = Math.max(normal.width, Math.min(SMALLEST_PX * LARGE, unbroken));
  // No scrolling would show a meld that is higher than the cloth.
  const least = Math.min(wanted, largest([1], area, SMALLEST_PX, LARGE).width);
  return largest(lengths, area, least, LARGE);
}
