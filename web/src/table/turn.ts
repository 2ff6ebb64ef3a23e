/**
 * What the player is doing at one table: the selection, the draft, and the move on its way.
 * Components only read this and call its verbs, so every kind of input shares one path.
 *
 * Invariant: a draft belongs to one moment of the deal. A new version alone does not end it
 * (lifting the discard makes one, and so does a pause); a change to the hand or the turn does.
 */

import { batch, computed, signal } from "@preact/signals";
import type { Client } from "../connection/client";
import { Abandoned, Refused } from "../connection/connection";
import type { Key } from "../i18n/language";
import type { Move, View } from "../protocol/wire";
import { type Card, JOKER, without } from "../rules/cards";
import { judge } from "../rules/moves";
import { positionOf } from "../rules/position";
import { isRefusal, type Refusal } from "../rules/refusal";
import { storedInBrowser, storedInTab } from "../shell/storage";
import {
  type Draft,
  EMPTY_DRAFT,
  LIFTED_DRAFT,
  mayStage,
  moveOf,
  playsOf,
  preview,
  staged,
  undone,
} from "../staging/draft";
import { laidOut, lastCopyOf, type Order } from "../staging/hand";
import { type Placement, placementsOf, type Target, whyNoPlacement } from "../staging/placements";

const savedOrder = storedInBrowser<Order>("order");
const savedTurn = storedInTab<{ moment: string; draft: Draft; drawn: Card | null }>("turn");

const momentOf = (view: View): string =>
  [view.table, view.seat, view.deal, view.turns, view.step, view.hand.length].join();

const timeoutsOf = (view: View): number => view.players[view.seat]?.timeouts ?? 0;

export class Turn {
  private readonly view;
  readonly draft = signal(EMPTY_DRAFT);
  readonly drawn = signal<Card | null>(null);
  readonly order = signal(savedOrder.read() ?? "suit");
  /** Keys of the hand's cards. */
  readonly selection = signal<readonly string[]>([]);
  /** The placements to choose from, when the selected cards fit in more than one way. */
  readonly choices = signal<readonly Placement[] | null>(null);
  readonly complaint = signal<Refusal | Key | null>(null);
  readonly draftLost = signal(false);
  readonly busy = signal(false);

  readonly position = computed(() => positionOf(this.view.value));
  readonly laying = computed(() => preview(this.position.value, this.draft.value));
  readonly hand = computed(() => laidOut(this.laying.value.hand, this.order.value));
  readonly hasPlays = computed(() => playsOf(this.draft.value).length > 0);
  readonly mayStage = computed(() => mayStage(this.position.value, this.draft.value));
  readonly selected = computed(() =>
    this.hand.value.filter(({ key }) => this.selection.value.includes(key)).map(({ card }) => card),
  );

  constructor(
    private readonly client: Client,
    view: View,
  ) {
    this.view = signal(view);
    const saved = savedTurn.read();
    if (saved?.moment === momentOf(view)) {
      this.draft.value = saved.draft;
      this.drawn.value = saved.drawn;
    }
  }

  follow(view: View): void {
    const before = this.view.peek();
    batch(() => {
      this.view.value = view;
      if (momentOf(view) === momentOf(before)) return;
      const timedOut = timeoutsOf(view) > timeoutsOf(before);
      if (timedOut) this.draftLost.value = this.hasPlays.value;
      if (timedOut || view.deal !== before.deal) this.selection.value = [];

      if (view.deal !== before.deal || view.turns !== before.turns) this.drawn.value = null;
      else if (view.hand.length > before.hand.length) {
        this.drawn.value = without(view.hand, before.hand)?.[0] ?? null;
      }
      this.revise(EMPTY_DRAFT);
    });
  }

  toggle(key: string): void {
    const keys = this.selection.value;
    this.selection.value = keys.includes(key) ? keys.filter((one) => one !== key) : [...keys, key];
    this.complaint.value = null;
  }

  sortBy(order: Order): void {
    savedOrder.write(order);
    this.order.value = order;
  }

  placements(target: Target): Placement[] {
    if (!this.mayStage.value) return [];
    return placementsOf(this.position.value, this.draft.value, this.selected.value, target);
  }

  place(target: Target): void {
    if (this.busy.value || !this.mayStage.value) return;
    const cards = this.selected.value;
    const [first, ...others] = this.placements(target);
    if (cards.length === 0) this.complaint.value = "notice.selectFirst";
    else if (!first) {
      this.complaint.value = whyNoPlacement(this.position.value, this.draft.value, cards, target);
    } else if (others.length > 0) this.choices.value = [first, ...others];
    else this.choose(first);
  }

  choose(placement: Placement): void {
    batch(() => {
      this.revise(staged(this.draft.value, placement.plays));
      this.select(placement.kind === "swap" ? JOKER : null);
    });
  }

  undo(): void {
    if (this.busy.value) return;
    batch(() => {
      this.revise(undone(this.draft.value));
      this.select(null);
    });
  }

  lift(): void {
    const { step, topDiscard } = this.position.value;
    if (this.busy.value || step !== "draw" || this.draft.value.lifted) return;
    batch(() => {
      this.revise(LIFTED_DRAFT);
      this.select(topDiscard, this.selection.value);
    });
    if (!this.view.value.lifted) void this.send(() => this.client.liftDiscard(this.view.value));
  }

  /** A lifted discard goes back by itself, but staged cards are never dropped unasked. */
  draw(): void {
    if (this.hasPlays.value) this.complaint.value = "notice.confirmFirst";
    else {
      if (this.draft.value.lifted) this.undo();
      this.play({ type: "draw" });
    }
  }

  confirm(): void {
    if (this.hasPlays.value) this.play(moveOf(this.draft.value));
  }

  discard(): void {
    const [card, ...others] = this.selected.value;
    if (this.hasPlays.value) this.complaint.value = "notice.confirmFirst";
    else if (card && others.length === 0) this.play({ type: "discard", card });
  }

  private play(move: Move): void {
    if (this.busy.value) return;
    const outcome = judge(this.position.value, move);
    if (isRefusal(outcome)) {
      this.complaint.value = outcome;
      return;
    }
    // A selection that outlived its turn would be one tap from being discarded in the next.
    if (move.type === "discard") this.select(null);
    void this.send(() => this.client.move(this.view.value, move));
  }

  private async send(request: () => Promise<void>): Promise<void> {
    this.busy.value = true;
    this.complaint.value = null;
    try {
      await request();
    } catch (error) {
      if (error instanceof Refused) this.complaint.value = error.refusal;
      else if (!(error instanceof Abandoned)) throw error;
    } finally {
      this.busy.value = false;
    }
  }

  private select(card: Card | null, beside: readonly string[] = []): void {
    const key = lastCopyOf(this.hand.value, card);
    this.selection.value = key ? [...beside, key] : beside;
  }

  private revise(draft: Draft): void {
    this.draft.value = draft;
    this.choices.value = null;
    this.complaint.value = null;
    const held = this.hand.value.map(({ key }) => key);
    this.selection.value = this.selection.value.filter((key) => held.includes(key));
    savedTurn.write({ moment: momentOf(this.view.value), draft, drawn: this.drawn.value });
  }
}
