/** The player's place in the queue, or at a private table that is still filling. */

import { signal } from "@preact/signals";
import type { Stored } from "../lib/storage";
import type { TableWait, Waiting } from "../protocol/wire";
import type { Fields } from "./connection";

export type QueueRequest = Fields<"join_queue">;

export class Wait {
  readonly current = signal<Waiting | null>(null);
  readonly expired = signal(false);
  /** Rises with each change, so that an answer to a question asked before it can be told. */
  epoch = 0;
  private readonly newest = new Map<string, TableWait>();

  /** `queueRequest` outlives the connection, and the page, though the place in the queue does not. */
  constructor(
    readonly queueRequest: Stored<QueueRequest>,
    private readonly expiry: Stored<number>,
  ) {}

  /** The server says nothing when a private table's time is up: the wait is just gone. */
  noteExpiry(now: number): void {
    this.expired.value ||= now >= (this.expiry.read() ?? Number.POSITIVE_INFINITY);
  }

  set(waiting: Waiting | null): void {
    this.epoch += 1;
    this.expiry.write(waiting?.kind === "table" ? waiting.expires_at : null);
    if (waiting) this.expired.value = false;
    this.current.value = waiting?.kind === "table" ? this.newestOf(waiting) : waiting;
    if (waiting?.kind === "queue") {
      this.queueRequest.write({
        game: waiting.game,
        seats: waiting.seats,
        with_bots: waiting.with_bots,
      });
    } else {
      this.queueRequest.write(null);
    }
  }

  /** A push can overtake the reply that begins the wait, or trail behind its end. */
  pushed(waiting: TableWait): void {
    const newest = this.newestOf(waiting);
    const current = this.current.peek();
    if (current?.kind === "table" && current.code === waiting.code) this.current.value = newest;
  }

  private newestOf(waiting: TableWait): TableWait {
    const known = this.newest.get(waiting.code);
    if (known && known.version > waiting.version) return known;
    this.newest.set(waiting.code, waiting);
    return waiting;
  }
}
