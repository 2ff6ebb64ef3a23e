/** The newest view of each table, and which of them the player should be looking at. */

import { batch, computed, signal } from "@preact/signals";
import type { Stored } from "../lib/storage";
import type { View } from "../protocol/wire";

/** The match is adjourned, or goes on until the player returns. */
export const isAway = (view?: View): boolean => Boolean(view?.players[view.seat]?.away);

export const isLive = (view: View): boolean =>
  view.status !== "finished" && !view.players[view.seat]?.left && !isAway(view);

export const blocksOtherPlay = (view: View): boolean => !view.allows.includes("other_play");

const MOST_DISMISSED = 20;

export class Tables {
  readonly views = signal<ReadonlyMap<string, View>>(new Map());
  /** The ended table whose result is on the screen. */
  private readonly result = signal<string | null>(null);

  /** Without the daily deal, which waits until the player opens it. */
  readonly live = computed(() =>
    [...this.views.value.values()].filter((view) => isLive(view) && view.kind !== "daily"),
  );

  /** The table that blocks other play. Any other gives way to it, whichever message comes first. */
  readonly seated = computed(() => this.live.value.filter(blocksOtherPlay).at(-1) ?? null);

  readonly shown = computed(
    () =>
      this.seated.value ??
      this.live.value.at(-1) ??
      this.views.value.get(this.result.value ?? "") ??
      null,
  );

  constructor(private readonly dismissed: Stored<string[]>) {}

  get(table: string): View | undefined {
    return this.views.peek().get(table);
  }

  accept(view: View): void {
    if ((this.get(view.table)?.version ?? -1) >= view.version) return;
    const wasShown = this.shown.peek()?.table === view.table;
    batch(() => {
      this.views.value = new Map(this.views.peek()).set(view.table, view);
      if (!wasShown || isLive(view)) return;
      this.result.value = null; // That of a practice match which this table ended.
      this.showResult(view.table);
    });
  }

  /** A new name makes no new version of a table, so no view would bring it before the next move. */
  rename(name: string): void {
    const views = new Map(this.views.peek());
    for (const view of this.live.peek()) {
      const players = view.players.map((one, seat) =>
        seat === view.seat ? { ...one, name } : one,
      );
      views.set(view.table, { ...view, players });
    }
    this.views.value = views;
  }

  /** Whether the player has yet to see how this table ended. */
  isNews(table: string): boolean {
    return !this.dismissed.read()?.includes(table);
  }

  showResult(table: string): void {
    if (this.isNews(table) && !isAway(this.get(table))) this.result.value = table;
  }

  dismiss(table: string): void {
    if (this.isNews(table)) {
      this.dismissed.write([...(this.dismissed.read() ?? []), table].slice(-MOST_DISMISSED));
    }
    if (this.result.peek() === table) this.result.value = null;
  }
}
