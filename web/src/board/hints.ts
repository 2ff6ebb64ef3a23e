/** The expert's move at a practice table. It is staged, and only the player can send it. */

import { batch, computed, signal } from "@preact/signals";
import { Abandoned } from "../connection/connection";
import type { HintReply } from "../protocol/wire";
import type { Draft } from "../staging/draft";
import { momentOf, type Turn } from "./turn";

type Hint = Pick<HintReply, "move" | "reason">;

export class Hints {
  private readonly given = signal<{ hint: Hint; moment: string; draft: Draft } | null>(null);
  private readonly asking = signal(false);
  private readonly moment = computed(() => momentOf(this.turn.view.value));
  readonly failure = signal<unknown>(null);

  readonly possible = computed(
    () => this.turn.position.value.step !== null && !this.turn.busy.value && !this.asking.value,
  );
  /** Until the player moves, or stages something else. */
  readonly current = computed(() => {
    const given = this.given.value;
    const stands = given?.moment === this.moment.value && given.draft === this.turn.draft.value;
    return stands && !this.turn.complaint.value ? given.hint : null;
  });

  constructor(
    private readonly turn: Turn,
    private readonly expert: () => Promise<HintReply>,
  ) {}

  async ask(): Promise<void> {
    if (!this.possible.value) return;
    const moment = this.moment.value;
    this.close();
    this.asking.value = true;
    try {
      const hint = await this.expert();
      // The player or the clock may have moved while the expert thought.
      if (moment !== this.moment.value || this.turn.busy.value) return;
      batch(() => {
        this.turn.stage(hint.move);
        this.given.value = { hint, moment, draft: this.turn.draft.value };
      });
    } catch (error) {
      if (!(error instanceof Abandoned) && moment === this.moment.value) this.failure.value = error;
    } finally {
      this.asking.value = false;
    }
  }

  close(): void {
    this.given.value = null;
    this.failure.value = null;
  }
}
