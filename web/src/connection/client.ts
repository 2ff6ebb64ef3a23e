/** One player's link to the platform: what they can ask, and what is known. */

import { batch, signal } from "@preact/signals";
import { steadyNow } from "../lib/steady-time";
import type {
  BulletinPush,
  CalledPush,
  Move,
  Player,
  Push,
  Replies,
  View,
  WaitingReply,
} from "../protocol/wire";
import { rulesOf } from "../rules/house-rules";
import { type Action, Connection, type Fields, type Hooks, Refused } from "./connection";
import { type Fate, Intent, isSurprise } from "./intent";
import { ServerClock } from "./server-clock";
import { blocksOtherPlay, isAway, isLive, Tables } from "./tables";
import { type Tab, Visit } from "./visit";
import { latestTable, type QueueRequest, Wait } from "./wait";

const PING_MS = 20_000;
// While a clock runs, a silent socket is tried after this or a quarter of a step.
const HURRIED_PING_MS = 8_000;
// While news shows that the socket lives, a ping only keeps it inside the gateway's idle limit.
const BUSY_PING_MS = 240_000;
// The server's alarm wakes on whole seconds, so a time-out is not late before this.
const OVERDUE_MS = 2_000;
const ASK_AGAIN_MS = 5_000;
// A push may never arrive, and without a deadline nothing else would show it.
const QUIET_MS = 45_000;
// Between two ticks of a second, this much means sleep, or a clock that was set forward.
const GAP_MS = 5_000;

type Seeking = {
  [A in Action]: Replies[A] extends Pick<WaitingReply, "waiting"> ? A : never;
}[Action];

/** These change nothing, or only the position that they name. Any other action needs an `Intent`. */
type Harmless = `get_${string}` | `list_${string}` | "sync" | "move" | "lift_discard";

type Bulletin = Omit<BulletinPush, "type">;

type Surprise = Fate | "tooLate";

export class Client {
  readonly player = signal<Player | null>(null);
  /** What the player must be told of something that they asked for or took back. */
  readonly surprise = signal<Surprise | null>(null);
  /** Why the server will not let a guest in. */
  readonly turnedAway = signal<Refused | null>(null);
  /** What the operator tells everybody. */
  readonly bulletin = signal<Bulletin>({});
  /** The latest call to a room's table. */
  readonly call = signal<CalledPush | null>(null);
  /** Each hears every push. */
  readonly listeners = new Set<(push: Push) => void>();
  readonly clock = new ServerClock();
  readonly tables: Tables;
  readonly wait: Wait;
  readonly visit: Visit;
  readonly connection: Connection;
  private readonly timer = setInterval(() => this.watch(), 1000);
  private watchedAt = steadyNow();
  private pingedAt = steadyNow();
  private informedAt = steadyNow();
  private greetAgainAt: number | null = null;
  private greetings = 0;
  private waitsAsked = 0;
  /** Of the request for a seat that is under way. */
  private seeking: Intent | null = null;
  private latestTable: string | null = null;
  /** Each waits until the one before it has been read. */
  private readonly untold = new Set<Surprise>();

  constructor(
    private readonly tab: Tab,
    url: Hooks["url"],
    socketClass?: unknown,
  ) {
    this.tables = new Tables(tab.inBrowser("dismissed"));
    this.wait = new Wait(tab, () => ({
      visit: this.visit.id,
      table: this.latestTable,
      heldAt: this.clock.now(),
    }));
    this.connection = new Connection(
      {
        url,
        opened: () => this.greet(),
        acting: () => this.visit.review(),
        pushed: (push) => this.pushed(push),
        givenUp: (intent, fate) => this.givenUp(intent, fate),
      },
      socketClass,
    );
    this.visit = new Visit(tab, {
      takeOver: () => {
        if (this.player.peek()) this.wait.inherit();
        this.connection.takeOver();
      },
      standBy: () => this.connection.standBy(),
    });
    const reloaded = tab.inTab<boolean>("visited");
    if (!reloaded.read() && !this.visit.hasLeader()) this.wait.forgetPlace();
    reloaded.write(true);
    this.visit.open();
  }

  /** The sign-in has ended. A tab that merely closes calls `visit.close`. */
  close(): void {
    clearInterval(this.timer);
    this.wait.forgetPlace();
    this.visit.close();
    this.connection.close();
  }

  /** The player wants to go on in this tab, wherever else they are connected. */
  takeOver(): void {
    this.visit.review();
    this.visit.choose();
    this.visit.lead();
  }

  /** A device that connected by itself becomes the chosen one when it is first used. */
  touched(): void {
    const isOnline = this.connection.status.peek() === "online";
    if (!isOnline || this.visit.id !== null || this.visit.isChoosing()) return;
    this.visit.choose();
    this.greet();
  }

  /** For when the tab comes into view. */
  shown(): void {
    this.visit.shown();
    this.wake();
  }

  /** For when the device wakes or changes network: pushes may be lost, and the socket dead. */
  wake(): void {
    if (this.connection.status.peek() === "online") this.greet();
    else this.connection.retry();
    this.connection.expectQuickReply();
  }

  async setName(name: string, intent: Intent): Promise<void> {
    const { player } = await this.request("set_name", { name }, intent);
    this.player.value = player;
    this.tables.rename(player.name);
  }

  /** Holds from this moment: if it cannot be sent now, the next `hello` of any tab sends it. */
  async leaveWait(): Promise<void> {
    this.seeking?.withdraw("cancelled");
    this.wait.cancel();
    if (this.connection.status.peek() !== "online") return;
    const sent = this.sendLeave();
    this.connection.expectQuickReply();
    await sent;
  }

  async move({ table, version }: View, move: Move): Promise<View> {
    return (await this.request("move", { table, version, move })).view;
  }

  async liftDiscard({ table, version }: View): Promise<View> {
    return (await this.request("lift_discard", { table, version })).view;
  }

  async sync(table: string): Promise<View> {
    this.informedAt = steadyNow();
    return (await this.request("sync", { table })).view;
  }

  /** Sends any action. A table's view that comes with its reply or its refusal is taken in. */
  async request<A extends Action>(
    action: A,
    fields: Fields<A>,
    ...[intent]: A extends Harmless ? [] : [Intent]
  ): Promise<Replies[A]> {
    try {
      const reply = await this.connection.request(action, fields, intent);
      if ("view" in reply && reply.view) this.accept(reply.view as View);
      return reply;
    } catch (error) {
      if (error instanceof Refused && error.refusal.view) this.accept(error.refusal.view);
      throw error;
    }
  }

  /** Sends an action that asks for a seat. Its answer is a wait, or the seat at once. */
  async seekSeat<A extends Seeking>(action: A, fields: Fields<A>, intent: Intent): Promise<void> {
    this.waitsAsked += 1;
    if (this.seeking?.automatic) this.seeking.withdraw("left");
    this.seeking = intent;
    try {
      const { waiting } = await this.connection.request(action, fields, intent);
      const isCancelled =
        intent.withdrawn === "cancelled" && (intent.automatic || this.wait.leaving.peek());
      const isSeated = this.tables.seated.peek() !== null;
      if (!isSeated) this.wait.set(waiting, isCancelled ? "leave" : "stay");
      // With no wait the player has been seated. Where a push says otherwise, `hello` settles it.
      if (isSeated === Boolean(waiting) || isCancelled)
        this.greetAgainAt = steadyNow() + OVERDUE_MS;
    } catch (error) {
      if (error instanceof Refused && error.refusal.code === "already_playing") this.greet();
      throw error;
    } finally {
      if (this.seeking === intent) this.seeking = null;
    }
  }

  private async sendLeave(): Promise<void> {
    try {
      await this.connection.request("leave_queue", {});
      // The answer is the same if a match came first, and its push may be late or lost.
      if (this.wait.leaving.peek()) this.greet();
    } catch (error) {
      if (error instanceof Refused) this.greetAgainAt = steadyNow() + ASK_AGAIN_MS;
      throw error;
    }
  }

  private async rejoin(queue: QueueRequest): Promise<void> {
    try {
      await this.seekSeat("join_queue", queue, new Intent(true));
    } catch (error) {
      if (!(error instanceof Refused) || error.refusal.code === "already_playing") return;
      this.wait.set(null);
      this.wait.lost.value = true;
    }
  }

  private accept(view: View): void {
    this.informedAt = steadyNow();
    this.clock.atLeast(view.now);
    const known = this.tables.get(view.table);
    if (view.rated && view.status === "finished" && known?.ending === null) {
      const asked = this.connection.request("get_player", {});
      quietly(asked.then(({ player }) => (this.player.value = player)));
    }
    batch(() => {
      this.tables.accept(view);
      const isNew = !known || (isAway(known) && known.version < view.version);
      if (!isNew || !isLive(view) || view.kind === "daily") return;
      this.latestTable = view.table;
      if (!blocksOtherPlay(view)) return this.wait.confirm();
      if (this.wait.leaving.peek()) this.tell("tooLate");
      this.wait.clearNotices();
      this.wait.set(null);
    });
  }

  private pushed(push: Push): void {
    if (push.type === "table") this.accept(push.view);
    if (push.type === "waiting") this.wait.pushed(push.waiting);
    if (push.type === "bulletin") this.post(push);
    if (push.type === "called") this.call.value = push;
    for (const hear of this.listeners) hear(push);
    if (push.type === "replaced") this.visit.replaced(push.same_device === true);
  }

  private givenUp(intent: Intent, fate: Fate): void {
    if (isSurprise(intent, fate)) this.tell(fate);
    if (fate !== "done") this.greetAgainAt ??= steadyNow();
  }

  private tell(surprise: Surprise): void {
    if ((this.surprise.peek() ?? surprise) !== surprise) this.untold.add(surprise);
    else {
      this.untold.delete(surprise);
      this.surprise.value = surprise;
    }
  }

  private post({ notice, maintenance }: Bulletin): void {
    this.bulletin.value = { notice, maintenance };
  }

  private greet(): void {
    this.informedAt = steadyNow();
    this.greetAgainAt = null;
    if (this.tab.isAnonymous) {
      this.connection.ready();
      this.ping();
      return;
    }
    this.resume().catch((error) => {
      if (!(error instanceof Refused)) return;
      if (error.refusal.needs_account) this.turnedAway.value = error;
      else this.greetAgainAt = steadyNow() + ASK_AGAIN_MS;
    });
  }

  private async resume(): Promise<void> {
    const { tables, wait, waitsAsked, connection } = this;
    const [greeting, epoch] = [++this.greetings, wait.epoch];
    const hello = await connection.request("hello", () => this.visit.hello());
    const isNewSocket = connection.status.peek() !== "online";
    if (!this.visit.greeted(hello.visit ?? null) && isNewSocket) connection.giveUpChanges();
    this.clock.set(hello.now);
    this.post(hello);
    this.pingedAt = steadyNow();
    // On a socket that was in use, an answer or a push may have overtaken this one.
    const isFresh = isNewSocket || (wait.epoch === epoch && !this.seeking);
    const next = batch(() => {
      this.player.value = hello.player;
      if (isFresh) this.latestTable = latestTable(hello);
      const next = isFresh ? wait.reconcile(hello) : null;
      if (next === "tooLate") this.tell(next);
      for (const view of [hello.view, hello.daily]) if (view) this.accept(view);
      connection.ready();
      return next;
    });
    if (next === "leave" && !this.isSeeking()) quietly(this.sendLeave());

    const reconciled = wait.epoch;
    const others = tables.live.peek().filter(({ table }) => table !== hello.view?.table);
    await Promise.all(others.map(({ table }) => quietly(this.sync(table))));
    const isLatest = greeting === this.greetings && connection.status.peek() === "online";
    if (next && typeof next === "object") {
      if (isLatest && wait.epoch === reconciled && !this.isSeeking()) await this.rejoin(next);
      return;
    }
    const ended = hello.last_table;
    if (ended && tables.isNews(ended) && !hello.view && !hello.waiting) {
      await quietly(this.sync(ended));
      // A player who has asked for a new table meanwhile is not taken back to this result.
      if (waitsAsked === this.waitsAsked) tables.showResult(ended);
    }
  }

  private isSeeking(): boolean {
    return this.seeking?.withdrawn === null;
  }

  private watch(): void {
    const now = steadyNow();
    const hasSlept = now - this.watchedAt > GAP_MS && !this.tab.isHidden();
    this.watchedAt = now;
    this.visit.review();
    for (const surprise of this.untold) this.tell(surprise);
    if (hasSlept) this.wake();
    if (this.greetAgainAt !== null && now >= this.greetAgainAt) this.greet();
    if (this.connection.status.peek() !== "online") return;
    const view = this.tables.live.peek().at(-1);
    const quietFor = now - this.informedAt;
    const isHurried = Boolean(view?.deadline);
    const pause = view && isHurried ? hurriedPause(view) : PING_MS;
    if (now - this.pingedAt >= (quietFor >= pause ? pause : BUSY_PING_MS)) {
      this.ping();
      if (isHurried) this.connection.expectQuickReply();
    }

    const isDue = (time: number | null) =>
      quietFor >= QUIET_MS ||
      (time !== null && quietFor >= ASK_AGAIN_MS && this.clock.now() > time + OVERDUE_MS);
    const waiting = this.wait.current.peek();
    if (view && isDue(view.deadline)) quietly(this.sync(view.table));
    if (waiting && isDue(waiting.kind === "table" ? waiting.expires_at : null)) this.greet();
  }

  private ping(): void {
    this.pingedAt = steadyNow();
    const answered = this.connection.request("ping", {}).then((reply) => {
      this.clock.set(reply.now);
      this.post(reply);
      this.wait.confirm();
    });
    quietly(answered);
  }
}

function hurriedPause(view: View): number {
  const stepMs = 1000 * (rulesOf(view.rules).step_seconds ?? Number.POSITIVE_INFINITY);
  return Math.max(OVERDUE_MS, Math.min(HURRIED_PING_MS, stepMs / 4));
}

/** For questions that the client asks by itself, and will ask again. */
const quietly = (request: Promise<unknown>): Promise<unknown> => request.catch(() => undefined);
