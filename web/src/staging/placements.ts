/** Where selected cards can go. However they are put there (tap, key, drag), it comes here. */

import type { Play } from "../protocol/wire";
import { type Extension, extensionsOf, flawOf, meldsFrom } from "../rules/arrangements";
import type { Card } from "../rules/cards";
import { type End, isMeld, shapeOf, swapped } from "../rules/melds";
import type { Position } from "../rules/position";
import type { Refusal } from "../rules/refusal";
import { type Draft, playsOf, preview } from "./draft";

export interface Placement {
  readonly kind: Play["type"];
  /** The meld as it would lie. */
  readonly result: Card[];
  /** All the draft's plays, with this placement made. */
  readonly plays: readonly Play[];
}

/** `target` is a meld's index, or "new" for a meld of the cards alone. */
export type Target = number | "new";

export function placementsOf(
  position: Position,
  draft: Draft,
  cards: readonly Card[],
  target: Target,
): Placement[] {
  const plays = playsOf(draft);
  if (target === "new") {
    return meldsFrom(cards).map((result) => ({
      kind: "meld",
      result,
      plays: [...plays, newMeld(result)],
    }));
  }
  const meld = cards.length > 0 && preview(position, draft).melds[target]?.cards;
  if (!meld || isOutOfReach(position, target)) return [];

  const placements = extensionsOf(meld, cards).map((way): Placement => {
    const result = [...way.low, ...meld, ...way.high];
    // Before lay-offs are allowed, every play is a new meld, and one not yet sent can be rewritten.
    const after = position.mayUseTable
      ? [...plays, ...layOffs(target, meld, way)]
      : plays.map((play, at) => (at === target - position.melds.length ? newMeld(result) : play));
    return { kind: "lay_off", result, plays: after };
  });

  const [card] = cards;
  if (card && cards.length === 1 && position.mayUseTable) {
    const result = swapped(meld, card, position.rules);
    const swap: Play = { type: "swap", meld: target, card };
    if (result) placements.push({ kind: "swap", result, plays: [...plays, swap] });
  }
  return placements;
}

/** The rule that leaves `placementsOf` with nothing to offer. */
export function whyNoPlacement(
  position: Position,
  draft: Draft,
  cards: readonly Card[],
  target: Target,
): Refusal {
  if (target === "new") return { code: "invalid_meld", reason: flawOf(cards) };
  const meld = preview(position, draft).melds[target]?.cards;
  if (!meld) return { code: "no_such_meld" };
  const [card] = cards;
  const wouldSwap = card && cards.length === 1 && swapped(meld, card, position.rules);
  if (isOutOfReach(position, target) || wouldSwap) return { code: "not_open_yet" };
  const together = [...meld, ...cards];
  if (meldsFrom(together).length === 0) return { code: "invalid_meld", reason: flawOf(together) };
  // The cards would fit only if the meld were reordered.
  const shape = shapeOf(together);
  return { code: "invalid_meld", reason: shape.kind === "flawed" ? shape.flaw : "not_in_sequence" };
}

const isOutOfReach = (position: Position, meld: number): boolean =>
  !position.mayUseTable && meld < position.melds.length;

const newMeld = (cards: Card[]): Play => ({ type: "meld", cards });

/** Each play must leave the meld valid, so an end that is rich in jokers may have to go second. */
function layOffs(index: number, meld: readonly Card[], way: Extension): Play[] {
  const ends: End[] = isMeld([...way.low, ...meld]) ? ["low", "high"] : ["high", "low"];
  return ends
    .filter((end) => way[end].length > 0)
    .map((end) => ({ type: "lay_off", meld: index, cards: way[end], end }));
}
