/**
 * What the player is doing at one table: the draft, and the moves on their way.
 * Components only read this and call its verbs, so every kind of input shares one path.
 *
 * Invariant: a draft, and a move that is shown before its answer, belong to one moment of the
 * deal. A new version alone does not end the moment (lifting the discard makes one, and so does a
 * pause); a change to the hand or the turn does.
 */

import { batch, computed, type Signal, signal } from "@preact/signals";
import { Abandoned, Refused } from "../connection/connection";
import type { Key } from "../i18n/language";
import { storedInTab } from "../lib/storage";
import type { Move, View } from "../protocol/wire";
import { afterMove } from "../rules/after-move";
import { type Card, JOKER, without } from "../rules/cards";
import { cardsOf, NOT_BOTTOM, openDuty } from "../rules/laying";
import { judge } from "../rules/moves";
import { cardFrom, type From, positionOf } from "../rules/position";
import { isRefusal, type Refusal } from "../rules/refusal";
import {
  type Draft,
  EMPTY_DRAFT,
  LIFTED_DRAFT,
  liftedCard,
  mayStage,
  moveOf,
  playsOf,
  preview,
  staged,
  undone,
} from "../staging/draft";
import { type Placement, placementsOf, type Target, whyNoPlacement } from "../staging/placements";
import { absenceAt, noteAbsence } from "./absence-notes";
import { HandState } from "./hand-state";
import { lastMoveOf } from "./move-record";

/** Whoever runs the table: the server, or the tutorial. Each call gives the view after it. */
export interface Referee {
  move(view: View, move: Move): Promise<View>;
  liftDiscard(view: View): Promise<View>;
  /** Only the tutorial takes back moves that have been made. */
  mayTakeBack?(view: View): boolean;
  takeBack?(): void;
}

/** A discard that is asked about: the card fits on the table, or was selected before the draw. */
export interface Doubt {
  readonly card: Card;
  readonly why: "fits" | "leftOver";
  readonly byPile: boolean;
}

const OVERDUE_MS = 1_500;

const savedTurn = storedInTab<{ moment: string; draft: Draft; drawn: Card | null }>("turn");

const dealOf = (view: View): string => [view.table, view.seat, view.deal].join();
export const momentOf = (view: View): string =>
  [dealOf(view), view.turns, view.step, view.hand.length].join();
const copiesOf = (card: Card, view: View): number => view.hand.filter((one) => one === card).length;
const timeoutsOf = (view: View): number => view.players[view.seat]?.timeouts ?? 0;

export class Turn {
  /** As the referee last gave it. What shows only this is not drawn again for a tap. */
  readonly known: Signal<View>;
  private readonly arranging = signal(EMPTY_DRAFT);
  private readonly sent = signal<readonly { moment: string; move: Move }[]>([]);
  private lifting: Promise<View | null> | null = null;
  readonly hand: HandState;
  readonly drawn = signal<Card | null>(null);
  /** The placements to choose from, when the selected cards fit in more than one way. */
  readonly choices = signal<readonly Placement[] | null>(null);
  readonly doubt = signal<Doubt | null>(null);
  /** Said in the prompt's place, after a tap that was no mistake but could do nothing. */
  readonly reminder = signal<Key | null>(null);
  /** Whether the selection was made when a discard was possible, and not left over from before. */
  private pickedToDiscard = false;
  /** The selection that a hint made, which is not asked about again. */
  private readonly hinted = signal<readonly string[] | null>(null);
  readonly complaint = signal<Refusal | Key | null>(null);
  readonly busy = signal(false);
  /** The move on the screen has gone unanswered for so long that it must not pass for made. */
  readonly overdue = signal(false);

  /** With the player's unanswered moves already made. */
  readonly view = computed(() =>
    this.sent.value.reduce(
      (view, { moment, move }) =>
        moment === momentOf(view) ? afterMove(view, view.seat, move) : view,
      this.known.value,
    ),
  );
  private readonly ahead = computed(() => this.view.value !== this.known.value);
  readonly drawing = computed(() => this.ahead.value && this.sent.value[0]?.move.type === "draw");
  readonly draft = computed(() => (this.ahead.value ? EMPTY_DRAFT : this.arranging.value));
  readonly position = computed(() => positionOf(this.view.value));
  readonly laying = computed(() => preview(this.position.value, this.draft.value));
  readonly hasPlays = computed(() => playsOf(this.draft.value).length > 0);
  readonly mayStage = computed(() => mayStage(this.position.value, this.draft.value));
  readonly mayUndo = computed(
    () =>
      this.hasPlays.value ||
      this.draft.value.lifted ||
      (this.referee.mayTakeBack?.(this.view.value) ?? false),
  );
  /** What the staged plays still lack. */
  readonly duty = computed(() =>
    this.hasPlays.value
      ? openDuty(this.position.value, this.laying.value, this.draft.value.from)
      : null,
  );
  readonly complete = computed(() => this.hasPlays.value && !this.duty.value);
  readonly mayDiscard = computed(() => {
    const { step } = this.position.value;
    return step === "play" || step === "discard" || this.complete.value;
  });
  /** The one selected card, while it can be discarded. */
  readonly toDiscard = computed(() => {
    const [card, ...others] = this.hand.selected.value;
    return card && others.length === 0 && this.mayDiscard.value && !this.busy.value ? card : null;
  });
  /** Whether the selected cards could go on the table, and no hint has said to discard them. */
  readonly wasteful = computed(
    () =>
      this.hand.selection.value !== this.hinted.value &&
      this.fits.value.some((ways) => ways.length > 0),
  );
  /** For each meld, the ways in which it would accept the selected cards. */
  readonly fits = computed(() => this.laying.value.melds.map((_, at) => this.placements(at)));

  constructor(
    private readonly referee: Referee,
    view: View,
  ) {
    this.known = signal(view);
    this.hand = new HandState(
      computed(() => this.laying.value.hand),
      dealOf(view),
    );
    const saved = savedTurn.read();
    if (saved?.moment === momentOf(view)) {
      this.arranging.value = saved.draft;
      this.drawn.value = saved.drawn;
    }
  }

  follow(view: View): void {
    const before = this.known.peek();
    batch(() => {
      this.known.value = view;
      if (timeoutsOf(view) > timeoutsOf(before)) this.hand.select(null);
      if (momentOf(view) === momentOf(before)) return;
      this.lifting = null;
      if (view.turns !== before.turns) this.pickedToDiscard = false;
      this.sent.value = this.sent.value.filter(({ moment }) => moment !== momentOf(before));

      const gained = view.hand.find((card) => copiesOf(card, view) > copiesOf(card, before));
      const takenBack = lastMoveOf(view) < lastMoveOf(before);
      if (view.deal !== before.deal || takenBack) this.drawn.value = null;
      else if (gained) this.drawn.value = gained;
      else if (view.turns !== before.turns && before.turn === before.seat) this.drawn.value = null;
      this.revise(EMPTY_DRAFT);
      this.hand.settle(dealOf(view));
    });
  }

  toggle(key: string): void {
    batch(() => {
      this.hand.toggle(key);
      this.pickedToDiscard = this.mayDiscard.value;
      this.complaint.value = null;
      this.reminder.value = null;
    });
  }

  placements(target: Target): Placement[] {
    if (!this.mayStage.value) return [];
    return placementsOf(this.position.value, this.draft.value, this.hand.selected.value, target);
  }

  place(target: Target): void {
    if (this.busy.value) return;
    const cards = this.hand.selected.value;
    const [first, ...others] = this.placements(target);
    if (cards.length === 0) {
      // With cards staged, this is the second half of a double tap.
      if (this.mayStage.value && !this.hasPlays.value) this.reminder.value = "prompt.selectFirst";
    } else if (!this.mayStage.value) this.complaint.value = this.whyNotNow();
    else if (!first) {
      this.complaint.value = whyNoPlacement(this.position.value, this.draft.value, cards, target);
    } else if (others.length > 0) this.choices.value = [first, ...others];
    else this.choose(first);
  }

  /** The cloth is a wide target, so a tap that lays nothing is no mistake. */
  tapCloth(): void {
    if (this.placements("new").length > 0) this.place("new");
  }

  /** Takes the top card before the draw, and discards the selected one after it. */
  tapDiscards(): void {
    const card = this.toDiscard.value;
    if (!this.mayDiscard.value) this.lift();
    else if (this.hand.selected.value.length > 1) this.reminder.value = "prompt.discardOne";
    else if (card && (this.pickedToDiscard || card === JOKER)) this.discard("pile");
    // The finger may have been aiming at the stock again, and a discard cannot be undone.
    else if (card) this.doubt.value = { card, why: "leftOver", byPile: true };
  }

  choose(placement: Placement): void {
    batch(() => {
      this.hand.release();
      this.revise(staged(this.draft.value, placement.plays));
      if (placement.kind === "swap") this.hand.select(JOKER);
    });
  }

  undo(): void {
    if (this.busy.value) return;
    batch(() => {
      if (this.referee.mayTakeBack?.(this.view.value)) this.referee.takeBack?.();
      this.revise(undone(this.draft.value));
      this.hand.select(null);
    });
  }

  /** If the card makes a meld with the selected ones, that meld is staged at once. */
  lift(from?: From): void {
    const position = this.position.value;
    const card = cardFrom(position, from);
    if (this.busy.value || position.step !== "draw" || !card || this.draft.value.lifted) return;
    if (from && position.opened) {
      this.complaint.value = NOT_BOTTOM;
      return;
    }
    batch(() => {
      this.revise({ ...LIFTED_DRAFT, from });
      this.hand.select(card, this.hand.selection.value);
      if (this.placements("new").length > 0) this.place("new");
    });
    this.announceLift();
  }

  /** Sets a whole move up for the player to send, in place of whatever they had staged. */
  stage(move: Move): void {
    const bare = move.type === "take" ? { ...LIFTED_DRAFT, from: move.from } : EMPTY_DRAFT;
    batch(() => {
      this.revise("plays" in move ? staged(bare, move.plays) : bare);
      this.hand.select(move.type === "discard" ? move.card : null);
      this.pickedToDiscard = move.type === "discard";
      this.hinted.value = this.hand.selection.value;
    });
    if (bare.lifted) this.announceLift();
  }

  /** A lifted card goes back by itself, but staged cards are never dropped unasked. */
  draw(): void {
    if (this.position.value.step !== "draw") return;
    if (this.hasPlays.value) this.complaint.value = "notice.confirmFirst";
    else {
      if (this.draft.value.lifted) this.undo();
      this.play([{ type: "draw" }]);
    }
  }

  confirm(): void {
    if (this.hasPlays.value) this.play([moveOf(this.draft.value)]);
  }

  /** Sends a complete draft first. Unless the player is sure, a card that fits is asked about. */
  discard(how?: "pile" | "sure"): void {
    const [card, ...others] = this.hand.selected.value;
    const wasted = this.wasteful.value;
    this.doubt.value = null;
    if (this.hasPlays.value && !this.complete.value) this.complaint.value = "notice.confirmFirst";
    else if (!this.mayDiscard.value) this.complaint.value = this.whyNotNow();
    else if (!card || others.length > 0) this.complaint.value = "notice.discardOne";
    else if (wasted && how !== "sure" && card !== JOKER && this.hand.cards.value.length > 1) {
      this.doubt.value = { card, why: "fits", byPile: how === "pile" };
    } else {
      this.play([
        ...(this.hasPlays.value ? [moveOf(this.draft.value)] : []),
        { type: "discard", card },
      ]);
    }
  }

  /** Telling the server only restarts the clock, so the player need not wait for it, nor hear of its failure. */
  private announceLift(): void {
    const view = this.known.value;
    if (!view.lifted) this.lifting ??= this.referee.liftDiscard(view).catch(() => null);
  }

  private whyNotNow(): Key {
    const { step } = this.position.value;
    if (!step) return "refusal.not_your_turn";
    if (this.draft.value.lifted) return "refusal.taken_card_not_laid";
    return step === "draw" ? "notice.drawFirst" : "notice.onlyDiscard";
  }

  private play(moves: Move[]): void {
    if (this.busy.value) return;
    let view = this.known.value;
    const sent: { moment: string; move: Move }[] = [];
    for (const move of moves) {
      const outcome = judge(positionOf(view), move);
      this.complaint.value = isRefusal(outcome) ? outcome : null;
      if (isRefusal(outcome)) return;
      sent.push({ moment: momentOf(view), move });
      view = afterMove(view, view.seat, move);
    }
    batch(() => {
      // A selection that outlived its turn would be one tap from being discarded in the next.
      if (moves.at(-1)?.type === "discard") this.hand.release();
      this.pickedToDiscard = false;
      this.reminder.value = null;
      this.sent.value = sent;
      this.busy.value = true;
    });
    void this.send(this.known.value, moves);
  }

  private async send(seen: View, moves: Move[]): Promise<void> {
    const timer = setTimeout(() => (this.overdue.value = true), OVERDUE_MS);
    try {
      const lifted = await this.lifting;
      const isNewer =
        lifted && lifted.version > seen.version && momentOf(lifted) === momentOf(seen);
      let view = isNewer ? lifted : seen;
      for (const move of moves) view = await this.referee.move(view, move);
    } catch (error) {
      this.sent.value = [];
      if (error instanceof Refused) this.complaint.value = error.refusal;
      else if (!(error instanceof Abandoned)) throw error;
    } finally {
      clearTimeout(timer);
      this.overdue.value = false;
      this.busy.value = false;
    }
  }

  private revise(draft: Draft): void {
    this.arranging.value = draft;
    this.choices.value = null;
    this.doubt.value = null;
    this.reminder.value = null;
    this.complaint.value = null;
    this.hand.select(null, this.hand.selection.value);
    savedTurn.write({ moment: momentOf(this.known.value), draft, drawn: this.drawn.value });
    this.noteStaged(draft);
  }

  /** The note outlives the draft that a later move ends, so that its loss can be told. */
  private noteStaged(draft: Draft): void {
    const view = this.known.value;
    const after = lastMoveOf(view);
    const laid = playsOf(draft).flatMap(cardsOf);
    if (laid.length > 0) {
      const taken = liftedCard(positionOf(view), draft);
      // A swapped joker was never in the hand, and the taken card does not stay there.
      const cards = ((taken && without(laid, [taken])) || laid).filter((card) =>
        view.hand.includes(card),
      );
      noteAbsence(view, { staged: { after, cards, lifted: draft.lifted && !draft.from } });
    } else if (absenceAt(view).staged?.after === after) noteAbsence(view, { staged: undefined });
  }
}
