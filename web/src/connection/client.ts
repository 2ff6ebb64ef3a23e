/** One signed-in player's link to the platform: what they can ask, and what is known. */

import { batch, signal } from "@preact/signals";
import { storedInBrowser, storedInTab } from "../lib/storage";
import type { Move, Player, Push, Replies, View, WaitingReply } from "../protocol/wire";
import { type Action, Connection, type Fields, type Hooks, Refused } from "./connection";
import { ServerClock } from "./server-clock";
import { blocksOtherPlay, Tables } from "./tables";
import { Wait } from "./wait";

// Soon enough to notice a dead socket within a step.
const PING_MS = 20_000;
// While news shows that the socket lives, a ping only keeps it inside the gateway's idle limit.
const BUSY_PING_MS = 240_000;
// The server's alarm wakes on whole seconds, so a time-out is not late before this.
const OVERDUE_MS = 2_000;
const ASK_AGAIN_MS = 5_000;
// A push may never arrive, and without a deadline nothing else would show it.
const QUIET_MS = 45_000;

type Seeking = {
  [A in Action]: Replies[A] extends Pick<WaitingReply, "waiting"> ? A : never;
}[Action];

export class Client {
  readonly player = signal<Player | null>(null);
  readonly clock = new ServerClock();
  readonly tables: Tables;
  readonly wait: Wait;
  readonly connection: Connection;
  private readonly timer = setInterval(() => this.watch(), 1000);
  private pingedAt = Date.now();
  private informedAt = Date.now();
  private greetAgainAt: number | null = null;
  private waitsAsked = 0;

  constructor(account: string, url: Hooks["url"], socketClass?: unknown) {
    this.tables = new Tables(storedInBrowser("dismissed"));
    this.wait = new Wait(storedInTab(`queue.${account}`), storedInTab(`expiry.${account}`));
    this.connection = new Connection(
      { url, opened: () => this.greet(), pushed: (push) => this.pushed(push) },
      socketClass,
    );
  }

  close(): void {
    clearInterval(this.timer);
    this.wait.set(null);
    this.connection.close();
  }

  takeOver(): void {
    // The other tab may have left the queue; if it did not, `hello` gives the place back.
    this.wait.set(null);
    this.connection.takeOver();
  }

  /** For when the device wakes or changes network: pushes may be lost, and the socket dead. */
  wake(): void {
    if (this.connection.status.peek() === "online") this.greet();
    else this.connection.retry();
    this.connection.expectQuickReply();
  }

  private ping(): void {
    this.pingedAt = Date.now();
    quietly(this.connection.request("ping", {}).then(({ now }) => this.clock.set(now)));
  }

  async setName(name: string): Promise<void> {
    this.player.value = (await this.connection.request("set_name", { name })).player;
  }

  async leaveWait(): Promise<void> {
    this.wait.queueRequest.write(null);
    this.wait.epoch += 1;
    await this.connection.request("leave_queue", {});
    this.wait.set(null);
  }

  async move({ table, version }: View, move: Move): Promise<View> {
    return (await this.request("move", { table, version, move })).view;
  }

  async liftDiscard({ table, version }: View): Promise<View> {
    return (await this.request("lift_discard", { table, version })).view;
  }

  async sync(table: string): Promise<View> {
    this.informedAt = Date.now();
    return (await this.request("sync", { table })).view;
  }

  /** Sends any action. A table's view that comes with its reply or its refusal is taken in. */
  async request<A extends Action>(action: A, fields: Fields<A>): Promise<Replies[A]> {
    try {
      const reply = await this.connection.request(action, fields);
      if ("view" in reply && reply.view) this.accept(reply.view as View);
      return reply;
    } catch (error) {
      if (error instanceof Refused && error.refusal.view) this.accept(error.refusal.view);
      throw error;
    }
  }

  /** Sends an action that asks for a seat. Its answer is a wait, or the seat at once. */
  async seekSeat<A extends Seeking>(action: A, fields: Fields<A>): Promise<void> {
    this.waitsAsked += 1;
    try {
      const { waiting } = await this.connection.request(action, fields);
      if (this.tables.seated.peek()) return;
      this.wait.set(waiting);
      // With no wait the player has been seated. If that push is lost, `hello` brings the table.
      if (!waiting) this.greetAgainAt = Date.now() + OVERDUE_MS;
    } catch (error) {
      if (error instanceof Refused && error.refusal.code === "already_playing") this.greet();
      throw error;
    }
  }

  private accept(view: View): void {
    this.informedAt = Date.now();
    this.clock.atLeast(view.now);
    if (view.rated && view.status === "finished" && this.tables.get(view.table)?.ending === null) {
      const asked = this.connection.request("get_player", {});
      quietly(asked.then(({ player }) => (this.player.value = player)));
    }
    batch(() => {
      if (!this.tables.get(view.table) && blocksOtherPlay(view)) this.wait.expired.value = false;
      this.tables.accept(view);
      if (this.tables.seated.peek()) this.wait.set(null);
    });
  }

  private pushed(push: Push): void {
    if (push.type === "table") this.accept(push.view);
    if (push.type === "waiting") this.wait.pushed(push.waiting);
  }

  private greet(): void {
    this.informedAt = Date.now();
    this.greetAgainAt = null;
    this.resume().catch((error) => {
      if (error instanceof Refused) this.greetAgainAt = Date.now() + ASK_AGAIN_MS;
    });
  }

  private async resume(): Promise<void> {
    const { tables, wait, waitsAsked } = this;
    const epoch = wait.epoch;
    const hello = await this.connection.request("hello", {});
    const ended = hello.last_table && tables.isNews(hello.last_table) ? hello.last_table : null;
    const lostPlace = hello.waiting || wait.epoch !== epoch ? null : wait.queueRequest.read();
    this.clock.set(hello.now);
    batch(() => {
      this.player.value = hello.player;
      const playedMeanwhile = ended || (hello.view && blocksOtherPlay(hello.view));
      if (!hello.waiting && !playedMeanwhile) wait.noteExpiry(hello.now);
      if (wait.epoch === epoch && !lostPlace) wait.set(hello.waiting);
      if (hello.view) this.accept(hello.view);
    });

    for (const { table } of tables.live.peek()) {
      if (table !== hello.view?.table) quietly(this.sync(table));
    }
    if (ended && !hello.view && !hello.waiting) {
      await quietly(this.sync(ended));
      // A player who has asked for a new table meanwhile is not taken back to this result.
      if (waitsAsked === this.waitsAsked) tables.showResult(ended);
      // The queue place was used up by that match, so it must not be asked for again.
      if (lostPlace && tables.get(ended)?.rated) wait.set(null);
    }
    if (lostPlace && wait.queueRequest.read())
      await this.seekSeat("join_queue", lostPlace).catch(() => wait.set(null));
  }

  private watch(): void {
    const now = Date.now();
    if (this.greetAgainAt !== null && now >= this.greetAgainAt) this.greet();
    if (this.connection.status.peek() !== "online") return;
    const quietFor = now - this.informedAt;
    if (now - this.pingedAt >= (quietFor >= PING_MS ? PING_MS : BUSY_PING_MS)) this.ping();

    const isDue = (time: number | null) =>
      quietFor >= QUIET_MS ||
      (time !== null && quietFor >= ASK_AGAIN_MS && this.clock.now() > time + OVERDUE_MS);
    const waiting = this.wait.current.peek();
    const view = this.tables.live.peek().at(-1);
    if (view && isDue(view.deadline)) quietly(this.sync(view.table));
    if (waiting && isDue(waiting.kind === "table" ? waiting.expires_at : null)) this.greet();
  }
}

/** For questions that the client asks by itself, and will ask again. */
const quietly = (request: Promise<unknown>): Promise<unknown> => request.catch(() => undefined);
