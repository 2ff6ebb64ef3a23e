/**
 * A hand in the player's own order.
 *
 * An arrangement may hold cards that the hand lacks just now: staged ones keep their places, so an
 * undo puts them back. Copies of a card are always numbered from 1 without a gap.
 */

import { meldsFrom } from "../rules/arrangements";
import type { Held } from "./hand";

export type Arrangement = readonly Held[];
export type Side = "before" | "after";

/** The hand in the arrangement's order, with cards that are new to it last. */
export function arranged(hand: readonly Held[], arrangement: Arrangement): Held[] {
  return completed(hand, arrangement).filter(({ key }) => hand.some((held) => held.key === key));
}

export function completed(hand: readonly Held[], arrangement: Arrangement): Held[] {
  const fresh = hand.filter(({ key }) => !arrangement.some((held) => held.key === key));
  return [...arrangement, ...fresh];
}

function parted(arrangement: Arrangement, keys: readonly string[]): [Held[], Held[]] {
  return [
    arrangement.filter(({ key }) => keys.includes(key)),
    arrangement.filter(({ key }) => !keys.includes(key)),
  ];
}

export function isGroup(arrangement: Arrangement, keys: readonly string[]): boolean {
  const [chosen, others] = parted(arrangement, keys);
  const group = chosen[0]?.group;
  return (
    group !== undefined &&
    chosen.length > 1 &&
    chosen.every((held) => held.group === group) &&
    others.every((held) => held.group !== group)
  );
}

/** Cards put beside a card join its group. A whole group stays one, and never splits another. */
export function moved(
  arrangement: Arrangement,
  keys: readonly string[],
  side: Side,
  key: string,
): Arrangement {
  const [chosen, others] = parted(arrangement, keys);
  const anchor = others.find((held) => held.key === key);
  if (!anchor) return arrangement;
  const whole = isGroup(arrangement, keys);
  const passed = others.flatMap((held, at) =>
    held === anchor || (whole && held.group && held.group === anchor.group) ? at : [],
  );
  const at = side === "before" ? Math.min(...passed) : Math.max(...passed) + 1;
  const put = whole ? chosen : chosen.map((held) => ({ ...held, group: anchor.group }));
  return [...others.slice(0, at), ...put, ...others.slice(at)];
}

/** Gathers the cards where the first of them lies, as a meld if they make one; or parts them. */
export function regrouped(arrangement: Arrangement, keys: readonly string[]): Arrangement {
  if (isGroup(arrangement, keys)) {
    return arrangement.map((held) =>
      keys.includes(held.key) ? { ...held, group: undefined } : held,
    );
  }
  const [chosen, others] = parted(arrangement, keys);
  const group = Math.max(0, ...arrangement.map((held) => held.group ?? 0)) + 1;
  const pool = [...chosen];
  const meld = meldsFrom(chosen.map(({ card }) => card)).at(-1);
  const ordered = meld?.flatMap((card) =>
    pool.splice(
      pool.findIndex((held) => held.card === card),
      1,
    ),
  );
  let at = arrangement.findIndex(({ key }) => keys.includes(key));
  while (others[at]?.group && others[at]?.group === others[at - 1]?.group) at += 1;
  const gathered = (ordered ?? chosen).map((held) => ({ ...held, group }));
  return [...others.slice(0, at), ...gathered, ...others.slice(at)];
}

/** The last copy of a card is the one that leaves a hand, so the chosen copies become the last. */
export function leavingLast(
  arrangement: Arrangement,
  hand: readonly Held[],
  keys: readonly string[],
): Arrangement {
  const queue = parted(arranged(hand, arrangement), keys).reverse().flat();
  return arrangement.map((held) => {
    const copy = queue
      .filter(({ card }) => card === held.card)
      .findIndex(({ key }) => key === held.key);
    return copy < 0 ? held : { ...held, key: `${held.card}${copy + 1}` };
  });
}
