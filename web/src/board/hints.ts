/**
 * The expert's move at a practice table. It is staged, and only the player can send it.
 *
 * Invariant: whatever is said belongs to one scene, and goes when the moment, the draft or the
 * selection changes. An answer that comes for an older scene is dropped.
 */

import { batch, computed, signal } from "@preact/signals";
import { Abandoned } from "../connection/connection";
import { t } from "../i18n/language";
import type { HintReply } from "../protocol/wire";
import { failureText } from "../ui/failures";
import { ahead, fetchable } from "../ui/lazy";
import type { Hint } from "./hint/words";
import { momentOf, type Turn } from "./turn";

/** Functions, so that the words follow a change of language. */
interface Said {
  readonly scene: object;
  readonly hint?: Hint;
  text(): string;
  spoken?(): string;
  step?(): string;
}

const wording = ahead(fetchable(() => import("./hint/words")));

export class Hints {
  private readonly said = signal<Said | null>(null);
  private readonly asking = signal(false);
  private readonly moment = computed(() => momentOf(this.turn.view.value));
  private readonly scene = computed(() => ({
    moment: this.moment.value,
    draft: this.turn.draft.value,
    selection: this.turn.hand.selection.value,
    question: this.turn.doubt.value ?? this.turn.choices.value,
  }));

  readonly possible = computed(
    () => this.turn.position.value.step !== null && !this.turn.busy.value && !this.asking.value,
  );
  /** The hint, or why there is none. */
  readonly notice = computed(() => {
    const said = this.said.value;
    return said?.scene === this.scene.value && !this.turn.complaint.value ? said : null;
  });
  readonly current = computed(() => this.notice.value?.hint ?? null);

  constructor(
    private readonly turn: Turn,
    private readonly expert: () => Promise<Pick<HintReply, "move" | "facts">>,
  ) {}

  async ask(): Promise<void> {
    if (!this.possible.value) return;
    const { turn } = this;
    const scene = this.scene.value;
    this.close();
    turn.complaint.value = null;
    this.asking.value = true;
    try {
      const [{ move, facts }] = await Promise.all([this.expert(), wording.preload()]);
      const words = wording.state.value;
      // Staging now would change the cards under a finger that has gone on without it.
      if (scene !== this.scene.value || turn.busy.value) return;
      if (!words || words === "failed") {
        this.said.value = { scene, text: () => t("hint.notLoaded") };
        return;
      }
      const hint = { move, facts, tookBack: turn.hasPlays.value || scene.draft.lifted };
      batch(() => {
        turn.stage(move);
        const position = turn.position.value;
        this.said.value = {
          scene: this.scene.value,
          hint,
          text: () => words.hintText(hint, position),
          spoken: () => words.hintSpoken(hint, position),
          step: () => words.hintStep(hint),
        };
      });
    } catch (error) {
      if (!(error instanceof Abandoned))
        this.said.value = { scene, text: () => failureText(error) };
    } finally {
      this.asking.value = false;
    }
  }

  close(): void {
    this.said.value = null;
  }
}
