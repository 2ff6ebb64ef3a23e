/**
 * Shows a view's new moves one by one. Computers answer in the same reply as the player's own move.
 *
 * Invariant: only the newest view ever offers the player a move; the frames before it never do.
 */

import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../protocol/wire";
import { afterMove } from "../rules/after-move";
import { preferences } from "../ui/preferences";
import { finger } from "./finger";

const MOVE_MS = { slow: 1200, brisk: 600, instant: 0 };
// The player's clock is already running, and the show may take only this share of it.
const SHARE_OF_STEP = 0.1;
// More than a round of moves means that the player was away, and wants the present.
const MOST_FRAMES = 15;
const FINGER_POLL_MS = 30;

/** The positions between two views, or none if moves are missing between them. */
export function framesBetween(from: View, to: View): View[] {
  const known = from.recent.at(-1)?.n ?? 0;
  const news = to.recent.filter(({ n, deal }) => n > known && deal === from.deal);
  if (news[0]?.n !== known + 1 || news.length > MOST_FRAMES) return [];
  const ends = to.deal !== from.deal || to.status === "finished";
  const frames: View[] = [];
  let frame = from;
  for (const entry of news) {
    frame = { ...afterMove(frame, entry.seat, entry.move), recent: [...frame.recent, entry] };
    const last = entry === news.at(-1);
    if (last && ends) frames.push({ ...frame, turn: null, deadline: null });
    else if (!last && frame.turn !== to.seat) {
      frames.push({ ...frame, hand: ends ? frame.hand : to.hand, deadline: to.deadline });
    }
  }
  return frames;
}

export class Playback {
  readonly shown;
  readonly behind = signal(false);
  /** False if the newest view only caught up with what happened while the player was away. */
  watched = true;
  /** The last deal that ended before the player's eyes. */
  witnessedDeal: number | null = null;
  witnessedEnd = false;
  private newest: View;
  private queue: View[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: View) {
    this.shown = signal(view);
    this.newest = view;
  }

  follow(view: View, watched = true): void {
    if (view === this.newest) return;
    this.watched = watched;
    if (watched && view.scores.length > this.newest.scores.length) {
      this.witnessedDeal = view.scores.length;
    }
    if (view.status === "finished" && this.newest.status !== "finished")
      this.witnessedEnd = watched;
    this.newest = view;
    this.queue = [...framesBetween(this.shown.peek(), view), view];
    const step = (view.rules.step_seconds ?? Number.POSITIVE_INFINITY) * 1000;
    const wanted = MOVE_MS[preferences.peek().pace];
    if (wanted === 0 || !watched) this.skip();
    else this.advance(Math.min(wanted, (step * SHARE_OF_STEP) / this.queue.length));
  }

  skip(): void {
    this.queue = [this.newest];
    this.advance(0);
  }

  private advance(pause: number): void {
    clearTimeout(this.timer);
    const waits =
      finger.isOnHand() && String(this.queue[0]?.hand) !== String(this.shown.peek().hand);
    batch(() => {
      if (!waits) this.shown.value = this.queue.shift() ?? this.newest;
      this.behind.value = this.queue.length > 0;
    });
    if (this.queue.length === 0) return;
    this.timer = setTimeout(() => this.advance(pause), waits ? FINGER_POLL_MS : pause);
  }
}

export function usePlayback(view: View, isWatching?: () => boolean): Playback {
  const [playback] = useState(() => new Playback(view));
  useLayoutEffect(() => playback.follow(view, isWatching?.()), [playback, view]);
  return playback;
}
