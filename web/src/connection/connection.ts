/**
 * Requests and pushes over a socket that comes and goes.
 *
 * Invariants: a request keeps its id however often it is sent, since that is what makes a resend
 * safe; on each new socket nothing but `hello` is sent until `ready`; a request whose intent is
 * withdrawn or old is not sent; and in "standby" or "shut" only `takeOver` opens a socket.
 */

import { signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import { randomId } from "../lib/random-id";
import { steadyNow } from "../lib/steady-time";
import type { DismissedPush, ErrorReply, Push, Replies, Reply, Requests } from "../protocol/wire";
import type { Refusal } from "../rules/refusal";
import type { Fate, Intent } from "./intent";

export type Action = keyof Requests;
export type Fields<A extends Action> = Omit<Requests[A], "action" | "id">;
export type Status = "connecting" | "online" | "offline" | "standby" | "shut";

export class Refused extends Error {
  constructor(
    readonly refusal: Refusal & Pick<ErrorReply, "view" | "invitation" | "needs_account">,
  ) {
    super(refusal.code);
  }
}

/** The request was given up with its connection, which the player is told of in its own way. */
export class Abandoned extends Error {}

export interface Hooks {
  /** `suspect` says that the last handshake failed, perhaps for its token. */
  url(suspect: boolean): Promise<string>;
  /** A socket has opened, and wants its `hello`. */
  opened(): void;
  /** Comes before each send and each message, and may call `standBy`. */
  acting(): void;
  pushed(push: Push): void;
  /** A change has been dropped, or was answered after its intent was withdrawn. */
  givenUp(intent: Intent, fate: Fate): void;
}

interface Pending {
  readonly action: Action;
  readonly text: () => string;
  readonly resolve: (reply: never) => void;
  readonly reject: (error: Error) => void;
  readonly intent: Intent | undefined;
  readonly askedAt: number;
  wasSent: boolean;
  dueAt: number;
  /** On the present socket. */
  sends: number;
}

const RESEND_MS = 5_000;
const MOST_SENDS = 4;
// After this, whoever asked for a change has stopped expecting it.
const INTENT_LIFE_MS = 60_000;
// The tab that takes over needs this long for its `hello`. Closing sooner would leave the queue.
const LINGER_MS = 5_000;
// These are about one socket. The next gets its own, if they are still needed.
const FOR_ONE_SOCKET: readonly Action[] = ["hello", "ping", "leave_queue"];
// A socket can die without closing. Two sends with no sign of life are taken as that.
const DEAD_MS = 11_000;
const DOUBTED_MS = 4_000;
// A browser sees a refused token and a server that is down alike, so it renews now and then.
const SUSPECT_EVERY = 5;
// A renewed token shows that the network works, so a handshake that fails with one was refused.
// Once a socket has been open, a ban comes as a push, and a match may be waiting: so that takes
// about three minutes of refusals, and a first connection some eight seconds.
const MOST_REFUSED_AT_FIRST = 2;
const MOST_REFUSED_LATER = 15;

export class Connection {
  readonly status = signal<Status>("standby");
  /** Why the status is "shut"; null if no reason came, since a handshake can give none. */
  readonly shutReason = signal<DismissedPush["reason"] | null>(null);
  /** With the reason "banned": the operator's words, and the end. */
  ban: DismissedPush["ban"];
  private readonly socket: ReconnectingWebSocket;
  private readonly pending = new Map<string, Pending>();
  private readonly timer = setInterval(() => this.watch(), 500);
  private silentSince: number | null = null;
  private lingersUntil: number | null = null;
  private failedHandshakes = 0;
  private lastUrl = "";
  /** Handshakes in a row that were tried with a token just renewed. */
  private renewedTries = 0;
  private wasOpen = false;

  constructor(
    private readonly hooks: Hooks,
    socketClass?: unknown,
  ) {
    this.socket = new ReconnectingWebSocket(() => this.nextUrl(), null, {
      WebSocket: socketClass,
      startClosed: true,
      maxEnqueuedMessages: 0,
      // Random, so that all the players of a restarted server do not return at once.
      minReconnectionDelay: 400 + Math.random() * 400,
      maxReconnectionDelay: 2_500,
      connectionTimeout: 10_000,
    });
    this.socket.onopen = () => {
      this.failedHandshakes = 0;
      this.renewedTries = 0;
      this.wasOpen = true;
      this.shutReason.value = null;
      hooks.opened();
    };
    this.socket.onclose = () => this.dropped();
    this.socket.onerror = () => this.dropped();
    this.socket.onmessage = (event) => this.receive(event.data);
  }

  /**
   * Settles once answered, across any number of reconnections, unless it is given up. Fields that
   * can go stale come as a function, which is asked at each send.
   */
  request<A extends Action>(
    action: A,
    fields: Fields<A> | (() => Fields<A>),
    intent?: Intent,
  ): Promise<Replies[A]> {
    if (this.isOver()) return Promise.reject(new Abandoned());
    const id = randomId();
    const text = () =>
      JSON.stringify({ action, id, ...(typeof fields === "function" ? fields() : fields) });
    return new Promise((resolve, reject) => {
      const unsent = { askedAt: steadyNow(), wasSent: false, dueAt: 0, sends: 0 };
      this.pending.set(id, { action, text, resolve, reject, intent, ...unsent });
      this.sendDue();
    });
  }

  /** The answer to `hello` has been taken in, so what waited for it may go. */
  ready(): void {
    if (this.isOver() || this.socket.readyState !== ReconnectingWebSocket.OPEN) return;
    this.status.value = "online";
    this.sendDue();
  }

  giveUpChanges(): void {
    this.abandon(({ intent }) => intent !== undefined);
  }

  /** Starts the back-off afresh, when there is a reason to think that it would work now. */
  retry(): void {
    if (
      this.status.peek() === "offline" &&
      this.socket.readyState === ReconnectingWebSocket.CLOSED
    ) {
      this.socket.reconnect();
    }
  }

  /** Gives what was just sent only a moment to be answered, as the socket is likely dead. */
  expectQuickReply(): void {
    if (this.silentSince === null) return;
    this.silentSince = Math.min(this.silentSince, steadyNow() - DEAD_MS + DOUBTED_MS);
  }

  takeOver(): void {
    this.failedHandshakes = 0;
    this.renewedTries = 0;
    this.wasOpen &&= this.status.peek() !== "shut";
    this.lingersUntil = null;
    this.socket.close();
    this.status.value = "connecting";
    this.socket.reconnect();
  }

  standBy(): void {
    const isOnline = this.status.peek() === "online";
    this.end("standby");
    if (isOnline) this.lingersUntil = steadyNow() + LINGER_MS;
    else this.socket.close();
  }

  close(): void {
    clearInterval(this.timer);
    this.socket.close();
    this.abandon(() => true);
  }

  private isOver(): boolean {
    return ["standby", "shut"].includes(this.status.peek());
  }

  private end(status: "standby" | "shut"): void {
    this.status.value = status;
    this.silentSince = null;
    if (status === "shut") this.socket.close();
    this.abandon(() => true);
  }

  private async nextUrl(): Promise<string> {
    const suspect = this.failedHandshakes++ % SUSPECT_EVERY === 1;
    const url = await this.hooks.url(suspect);
    if (suspect) this.renewedTries = url === this.lastUrl ? 0 : this.renewedTries + 1;
    this.lastUrl = url;
    return url;
  }

  private watch(): void {
    if (this.lingersUntil !== null && steadyNow() > this.lingersUntil) this.stopLingering();
    if (this.silentSince !== null && steadyNow() - this.silentSince > DEAD_MS) {
      this.silentSince = null;
      this.socket.reconnect();
    }
    this.sendDue();
  }

  private stopLingering(): void {
    if (this.lingersUntil === null) return;
    this.lingersUntil = null;
    this.socket.close();
  }

  private sendDue(): void {
    if (this.pending.size > 0) this.hooks.acting();
    const now = steadyNow();
    // One that has just gone out keeps its time to be answered.
    this.abandon(
      ({ intent, askedAt, dueAt }) =>
        intent !== undefined &&
        dueAt <= now &&
        (intent.withdrawn !== null || now - askedAt > INTENT_LIFE_MS),
    );
    if (this.socket.readyState !== ReconnectingWebSocket.OPEN) return;
    for (const [id, request] of this.pending) {
      const mayGo = request.action === "hello" || this.status.peek() === "online";
      if (!mayGo || request.dueAt > now) continue;
      if (request.sends === MOST_SENDS) {
        this.pending.delete(id);
        request.reject(new Refused({ code: "server_error" }));
        continue;
      }
      request.sends += 1;
      request.wasSent = true;
      request.dueAt = now + RESEND_MS;
      this.silentSince ??= now;
      this.socket.send(request.text());
    }
  }

  private receive(data: unknown): void {
    this.hooks.acting();
    if (this.isOver()) return;
    this.silentSince = null;
    const message = parsed(data);
    switch (message?.type) {
      case "ok":
      case "error":
        this.settle(message);
        break;
      case "dismissed":
        this.ban = message.ban;
        this.shutReason.value = message.reason;
        this.end("shut");
        break;
      case undefined:
        // The gateway's own errors name no request, so any of ours may be the one that failed.
        for (const request of this.pending.values()) {
          request.dueAt = Math.min(request.dueAt, steadyNow() + request.sends * 1000);
        }
        break;
      default:
        if (message) this.hooks.pushed(message);
    }
  }

  private settle(reply: Reply | ErrorReply): void {
    const request = this.pending.get(reply.id ?? "");
    if (!request) return;
    this.pending.delete(reply.id ?? "");
    if (reply.type === "error") {
      request.reject(new Refused(reply));
      return;
    }
    if (request.intent?.withdrawn) this.hooks.givenUp(request.intent, "done");
    request.resolve(reply as never);
  }

  private dropped(): void {
    this.silentSince = null;
    this.stopLingering();
    if (this.isOver()) return;
    if (this.renewedTries >= (this.wasOpen ? MOST_REFUSED_LATER : MOST_REFUSED_AT_FIRST)) {
      this.end("shut");
      return;
    }
    this.status.value = "offline";
    this.abandon(({ action }) => FOR_ONE_SOCKET.includes(action));
    for (const request of this.pending.values()) Object.assign(request, { dueAt: 0, sends: 0 });
  }

  private abandon(which: (request: Pending) => boolean): void {
    for (const [id, request] of this.pending) {
      if (!which(request)) continue;
      this.pending.delete(id);
      if (request.intent)
        this.hooks.givenUp(request.intent, request.wasSent ? "unknown" : "unsent");
      request.reject(new Abandoned());
    }
  }
}

function parsed(data: unknown): Reply | ErrorReply | Push | null {
  try {
    return JSON.parse(String(data));
  } catch {
    return null;
  }
}
