const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_GAPS = 4;

/** Round ratings for a chart's lines, lowest first, that enclose all of `values`. */
export function ticksFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const gapsOf = (step: number) => Math.ceil(high / step) - Math.floor(low / step);
  const step = STEPS.find((one) => gapsOf(one) <= MOST_GAPS) ?? high - low;
  const first = Math.floor(low / step) * step;
  return Array.from({ length: Math.max(gapsOf(step), 1) + 1 }, (_, at) => first + at * step);
}
