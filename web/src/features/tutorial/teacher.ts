/** Runs the tutorial's table in the browser, and lets through only the moves that it teaches. */

import { batch, signal } from "@preact/signals";
import type { Referee } from "../../board/turn";
import type { Move, View } from "../../protocol/wire";
import { afterMove } from "../../rules/after-move";
import { type Card, JOKER, penaltyOf, without } from "../../rules/cards";
import type { Key } from "./lazy-texts";
import { firstView, LESSONS, type Lesson, LOSING_HAND } from "./lessons";

export class Teacher implements Referee {
  readonly view;
  private readonly passed = signal(0);

  constructor(learner: string) {
    this.view = signal(firstView(learner));
  }

  /** What to do next, for a learner whose draft leaves `hand`. */
  advice(view: View, hand: readonly Card[], lifted: boolean): { key: Key; cards: readonly Card[] } {
    if (view.turn !== view.seat) return { key: "lesson.watch", cards: [] };
    const ahead = LESSONS.slice(this.passed.value);
    const [next] = ahead;
    if (!next) return { key: "lesson.watch", cards: [] };
    if (next.type === "draw")
      return { key: lifted ? "lesson.undo" : `lesson.${next.name}`, cards: [] };
    const move = ahead.slice(0, ahead.findIndex(({ goesOn }) => !goesOn) + 1);
    const wanted = next.type === "discard" ? [] : move.flatMap(({ cards }) => cards);
    const laid = view.hand.filter((card) => !hand.includes(card));
    const open = move.find(({ cards }) => cards.some((card) => hand.includes(card)));
    if (
      !without(wanted, laid) ||
      (next.goesOn && open?.name === "joker" && !hand.includes(JOKER))
    ) {
      return { key: "lesson.undo", cards: [] };
    }
    return open
      ? { key: `lesson.${open.name}`, cards: open.cards }
      : { key: "lesson.confirm", cards: [] };
  }

  objection(view: View, move: Move) {
    return this.lessonsIn(view, move) ? null : "notice.offScript";
  }

  async liftDiscard(view: View): Promise<View> {
    return view;
  }

  async move(before: View, move: Move): Promise<View> {
    const lessons = this.lessonsIn(before, move);
    const last = lessons?.at(-1);
    if (!last) return before;
    let view = played(before, before.seat, move);
    if (move.type === "draw") view = { ...view, hand: [...view.hand, ...last.cards] };
    for (const answer of last.answer ?? []) view = played(view, 1, answer);
    if (view.hand.length === 0) view = scored(view);
    batch(() => {
      this.passed.value = LESSONS.indexOf(last) + 1;
      this.view.value = view;
    });
    return view;
  }

  /** The lessons that a move passes, or null if it strays from them. */
  private lessonsIn(view: View, move: Move): Lesson[] | null {
    // A staged move may be sent together with the discard, which is then judged ahead of it.
    const isLeft = ({ type, cards }: Lesson) => type === "draw" || without(view.hand, cards);
    const ahead = LESSONS.slice(this.passed.peek());
    const lessons = ahead.slice(ahead.findIndex(isLeft));
    if (lessons[0]?.type !== move.type) return null;
    if (move.type === "draw") return lessons.slice(0, 1);
    let hand: readonly Card[] = view.hand;
    const after = afterMove(view, view.seat, move).hand;
    for (const [at, lesson] of lessons.entries()) {
      if (at > 0 && lesson.type !== "lay") break;
      hand = without(hand, lesson.cards) ?? hand;
      if (!lesson.goesOn && without(hand, after)?.length === 0) return lessons.slice(0, at + 1);
    }
    return null;
  }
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
