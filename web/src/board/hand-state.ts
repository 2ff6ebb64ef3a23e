/** The cards in the player's hand: their order, their groups, and which are selected. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { storedInBrowser } from "../lib/storage";
import type { Card } from "../rules/cards";
import {
  type Arrangement,
  arranged,
  completed,
  isGroup,
  leavingLast,
  moved,
  regrouped,
  type Side,
} from "../staging/arrangement";
import { byMelds } from "../staging/auto-arrange";
import { laidOut, lastCopyOf, type Order } from "../staging/hand";

const savedOrder = storedInBrowser<Order>("order");
const savedArrangement = storedInBrowser<{ deal: string; own: Arrangement }>("arrangement");

export class HandState {
  private readonly order = signal(savedOrder.read() ?? "suit");
  /** Null while the hand keeps itself sorted. */
  private readonly own = signal<Arrangement | null>(null);
  /** Keys of the hand's cards. */
  readonly selection = signal<readonly string[]>([]);

  readonly cards = computed(() => {
    const sorted = laidOut(this.source.value, this.order.value);
    return this.own.value ? arranged(sorted, this.own.value) : sorted;
  });
  readonly selected = computed(() =>
    this.cards.value
      .filter(({ key }) => this.selection.value.includes(key))
      .map(({ card }) => card),
  );
  readonly groupSelected = computed(() => isGroup(this.cards.value, this.selection.value));

  /** `deal` names the deal, since an arrangement lasts no longer. */
  constructor(
    private readonly source: ReadonlySignal<readonly Card[]>,
    private deal: string,
  ) {
    const saved = savedArrangement.read();
    if (saved?.deal === deal) this.own.value = saved.own;
  }

  /** After a move: cards that have gone give up their places, and new ones get theirs. */
  settle(deal: string): void {
    const keeps = deal === this.deal && this.own.value;
    if (deal !== this.deal) this.selection.value = [];
    this.deal = deal;
    this.arrange(keeps ? this.cards.value : null);
  }

  select(card: Card | null, beside: readonly string[] = []): void {
    const key = lastCopyOf(this.cards.value, card);
    const held = beside.filter((one) => this.cards.value.some((each) => each.key === one));
    this.selection.value = key ? [...held, key] : held;
  }

  toggle(key: string): void {
    const keys = this.selection.value;
    this.selection.value = keys.includes(key) ? keys.filter((one) => one !== key) : [...keys, key];
  }

  /** The card and the rest of its group. */
  groupOf(key: string): string[] {
    const group = this.cards.value.find((held) => held.key === key)?.group;
    return this.cards.value
      .filter((held) => held.key === key || (group && held.group === group))
      .map((held) => held.key);
  }

  sortBy(order: Order | "melds"): void {
    if (order === "melds") this.arrange(byMelds(this.source.value));
    else {
      savedOrder.write(order);
      this.order.value = order;
      this.arrange(null);
    }
  }

  move(keys: readonly string[], side: Side, key: string): void {
    this.arrange(moved(this.whole(), keys, side, key));
  }

  /** Past the next card that is not among them. */
  shift(keys: readonly string[], side: Side): void {
    const row = this.cards.value.map(({ key }) => key);
    if (side === "before") row.reverse();
    const next = row
      .slice(row.findIndex((key) => keys.includes(key)))
      .find((key) => !keys.includes(key));
    if (next) this.move(keys, side, next);
  }

  regroup(): void {
    batch(() => {
      this.arrange(regrouped(this.whole(), this.selection.value));
      this.selection.value = [];
    });
  }

  /** Just before the selected cards leave, so that of two twins the chosen one goes. */
  release(): void {
    if (this.own.value) {
      this.arrange(leavingLast(this.whole(), this.cards.value, this.selection.value));
    }
    this.selection.value = [];
  }

  private whole(): Arrangement {
    return completed(this.cards.value, this.own.value ?? []);
  }

  private arrange(own: Arrangement | null): void {
    this.own.value = own;
    // The tutorial must not wipe out the arrangement at a real table.
    if (own || savedArrangement.read()?.deal === this.deal) {
      savedArrangement.write(own && { deal: this.deal, own });
    }
  }
}
