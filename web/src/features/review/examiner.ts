/** Stands in for the server at a moment that is tried again. It judges a move, and never plays it. */

import { signal } from "@preact/signals";
import type { Referee } from "../../board/turn";
import { Abandoned } from "../../connection/connection";
import type { Mistake, Move, View } from "../../protocol/wire";

export type Grade = "good" | "better" | "noBetter";

// A move that costs less than this, and less than half of the one that was played, is as good as any.
const GOOD_ENOUGH = 2.5;

export function gradeOf(cost: number, played: number): Grade {
  if (cost < Math.min(GOOD_ENOUGH, played / 2)) return "good";
  return cost < 0.8 * played ? "better" : "noBetter";
}

export class Examiner implements Referee {
  readonly tried = signal<{ grade: Grade } | null>(null);

  constructor(
    private readonly mistake: Mistake,
    private readonly costOf: (move: Move) => Promise<number>,
  ) {}

  async liftDiscard(view: View): Promise<View> {
    return view;
  }

  /** Of a laying and a discard that are sent together, the laying is the move in question. */
  async move(_: View, move: Move): Promise<View> {
    this.tried.value = { grade: gradeOf(await this.costOf(move), this.mistake.cost) };
    throw new Abandoned();
  }
}
