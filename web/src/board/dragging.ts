/**
 * Dragging with a mouse, a pen or a finger. A drag selects what it carries and a drop calls one of
 * `Turn`'s verbs, so it can do nothing that taps cannot. Targets carry a `data-drop`.
 */

import { batch, signal } from "@preact/signals";
import type { Card } from "../rules/cards";
import { finger } from "./finger";
import type { Turn } from "./turn";

export type Source = "stock" | "discards" | "bottom" | { key: string };
/** `meld:3`, `before:5H1`, `after:5H1`, `felt`, `discards` or `hand`. */
export type Drop = string;

// An unsteady tap wanders by several pixels, and is still a tap.
const SLACK_PX = { mouse: 5, finger: 12 };
// A finger hides its target, so a near miss of a meld that would accept the cards counts.
const NEAR_PX = 18;

export class Dragging {
  /** The cards in the air; the stock's is face down, and so not listed. */
  readonly carried = signal<{ source: Source; cards: readonly Card[] } | null>(null);
  readonly point = signal({ x: 0, y: 0 });
  readonly over = signal<Drop | null>(null);
  private stop = () => {};
  private dragged = false;

  constructor(private readonly turn: Turn) {}

  /** The handlers for something that can be both tapped and dragged. */
  handle(source: Source, tap: () => void) {
    return {
      onPointerDown: (event: PointerEvent) => this.press(event, source),
      // Else a quick drag ends in a fling, and the next tap only stops that.
      onTouchMove: (event: TouchEvent) => this.dragged && event.preventDefault(),
      // A drag that ends where it began is followed by a click. The keyboard's has no `detail`.
      onClick: (event: MouseEvent) => {
        finger.leave();
        if (!this.dragged || event.detail === 0) tap();
      },
    };
  }

  cancel(): void {
    this.stop();
  }

  private press(down: PointerEvent, source: Source): void {
    if (!down.isPrimary || down.button !== 0) return;
    this.stop();
    this.dragged = false;
    if (typeof source === "object") finger.press();
    const { selection } = this.turn.hand;
    const before = selection.value;
    const slack = SLACK_PX[down.pointerType === "mouse" ? "mouse" : "finger"];
    const listening = new AbortController();
    const on = (
      type: "pointermove" | "pointerup" | "pointercancel",
      act: (x: number, y: number) => void,
    ) =>
      addEventListener(
        type,
        (event) =>
          event.pointerId === down.pointerId && batch(() => act(event.clientX, event.clientY)),
        { signal: listening.signal },
      );
    const end = () => {
      listening.abort();
      finger.lift();
      this.stop = () => {};
      this.carried.value = null;
      this.over.value = null;
    };
    this.stop = () => {
      if (this.carried.value) this.turn.hand.select(null, before);
      end();
    };
    on("pointercancel", () => this.stop());
    on("pointermove", (x, y) => {
      if (!this.dragged && Math.hypot(x - down.clientX, y - down.clientY) > slack)
        this.pick(source);
      if (!this.carried.value) return;
      this.point.value = { x, y };
      this.over.value = this.dropAt(x, y);
    });
    on("pointerup", (x, y) => {
      const drop = this.carried.value && this.dropAt(x, y);
      if (drop && this.drop(source, drop)) end();
      else this.stop();
      // A finger that slid but never left its card meant to tap it.
      const stayed = typeof source === "object" && drop?.endsWith(`:${source.key}`);
      if (stayed && down.pointerType !== "mouse") this.turn.toggle(source.key);
    });
  }

  private pick(source: Source): void {
    const { hand, position, draft } = this.turn;
    const { step, topDiscard, bottom } = position.value;
    const offered = source === "bottom" ? bottom : topDiscard;
    this.dragged = true;
    finger.leave();
    if (typeof source === "object") {
      if (!hand.selection.value.includes(source.key)) hand.selection.value = [source.key];
      this.carried.value = { source, cards: hand.selected.value };
    } else if (step === "draw" && source === "stock") this.carried.value = { source, cards: [] };
    else if (step === "draw" && offered && !draft.value.lifted) {
      this.carried.value = { source, cards: [offered] };
    }
  }

  private dropAt(x: number, y: number): Drop | null {
    const target = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-drop]");
    const drop = target?.dataset.drop;
    if (!target || !drop) return null;
    if (drop.startsWith("card:")) {
      const { left, width } = target.getBoundingClientRect();
      return drop.replace("card", x < left + width / 2 ? "before" : "after");
    }
    if (drop !== "felt" || this.turn.placements("new").length > 0) return drop;
    const near = [...target.querySelectorAll<HTMLElement>(".accepts")].find((meld) => {
      const { left, right, top, bottom } = meld.getBoundingClientRect();
      return Math.max(left - x, x - right, top - y, y - bottom) < NEAR_PX;
    });
    return near?.dataset.drop ?? drop;
  }

  /** False if the selection from before the drag should come back. */
  private drop(source: Source, drop: Drop): boolean {
    const { turn } = this;
    const { hand } = turn;
    const [kind, name = ""] = drop.split(":");
    if (typeof source === "string") {
      if (kind === "discards" || (source === "stock" && (kind === "felt" || kind === "meld")))
        return false;
      if (source === "stock") turn.draw();
      else {
        if (kind === "meld") hand.select(null);
        turn.lift(source === "bottom" ? source : undefined);
        if (kind === "meld") turn.place(Number(name));
      }
      return true;
    }
    const keys = hand.selection.value;
    if (kind === "before" || kind === "after") hand.move(keys, kind, name);
    if (kind === "before" || kind === "after" || kind === "hand") return false;
    if (kind === "meld") turn.place(Number(name));
    else if (kind === "felt") {
      if (keys.length === 1) hand.selection.value = hand.groupOf(source.key);
      turn.place("new");
    } else if (
      !turn.hasPlays.value &&
      String(hand.selected.value) === turn.laying.value.takenOwed
    ) {
      turn.undo();
    } else turn.discard();
    return true;
  }
}
