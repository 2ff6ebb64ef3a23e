/** Runs the tutorial's table in the browser. It allows every legal move, and takes a detour back. */

import { computed, signal } from "@preact/signals";
import type { Referee } from "../../board/turn";
import { storedInTab } from "../../lib/storage";
import type { Move, View } from "../../protocol/wire";
import { afterMove } from "../../rules/after-move";
import { penaltyOf } from "../../rules/cards";
import { judge } from "../../rules/moves";
import { positionOf } from "../../rules/position";
import { isRefusal } from "../../rules/refusal";
import { firstView } from "./first-view";
import { ANSWERS, detourIn, LOSING_HAND, STOCK } from "./script";

/** Each start has its own table, so that nothing staged in one comes back in the next. */
const saved = storedInTab<{ table: string; moves: readonly Move[] }>("tutorial");

export class Teacher implements Referee {
  private readonly first: View;
  private readonly steps = signal<readonly { move: Move; view: View }[]>([]);
  readonly view = computed(() => this.steps.value.at(-1)?.view ?? this.first);

  /** Goes on where this tab left off, unless it is to start `afresh`. */
  constructor(learner: string, afresh = false) {
    const kept = afresh ? null : saved.read();
    this.first = firstView(kept?.table ?? `tutorial-${Math.random()}`, learner);
    // Another release may have saved them, with other cards.
    for (const move of kept?.moves ?? []) {
      if (isRefusal(judge(positionOf(this.view.value), move))) break;
      this.add(move);
    }
    this.save();
  }

  async liftDiscard(view: View): Promise<View> {
    return view;
  }

  async move(_: View, move: Move): Promise<View> {
    this.add(move);
    this.save();
    return this.view.value;
  }

  mayTakeBack(view: View): boolean {
    return detourIn(view) !== null;
  }

  takeBack(): void {
    const steps = this.steps.value;
    const astray = steps.findIndex(({ view }) => detourIn(view));
    if (astray >= 0) this.steps.value = steps.slice(0, astray);
    this.save();
  }

  private add(move: Move): void {
    this.steps.value = [...this.steps.value, { move, view: answered(this.view.value, move) }];
  }

  private save(): void {
    saved.write({ table: this.first.table, moves: this.steps.value.map(({ move }) => move) });
  }
}

function answered(before: View, move: Move): View {
  const at = positionOf(before).round - 1;
  const view = played(before, before.seat, move);
  if (move.type === "draw") return { ...view, hand: [...view.hand, ...STOCK.slice(at, at + 1)] };
  if (move.type !== "discard") return view;
  // The opponent has no answer to a detour, so nobody is to move until it is taken back.
  if (detourIn(before) || detourIn(view)) return { ...view, turn: null };
  if (view.hand.length === 0) return scored(view);
  return (ANSWERS[at] ?? []).reduce((so, answer) => played(so, 1, answer), view);
}

function played(view: View, seat: number, move: Move): View {
  const card = move.type === "take" ? view.discards.at(-1) : null;
  const entry = { n: view.recent.length + 1, deal: 1, seat, move, card, timeout: false };
  return {
    ...afterMove(view, seat, move),
    version: view.version + 1,
    recent: [...view.recent, entry],
  };
}

function scored(view: View): View {
  const penalties = [0, penaltyOf(LOSING_HAND)];
  return {
    ...view,
    status: "finished",
    scores: [penalties],
    players: view.players.map((player, seat) => ({ ...player, total: penalties[seat] ?? 0 })),
    last_hands: [[], LOSING_HAND],
    last_melds: view.melds,
  };
}
