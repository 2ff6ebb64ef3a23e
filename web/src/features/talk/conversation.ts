/** The lines of one room or table, as far as this page has heard them. */
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import type { Intent } from "../../connection/intent";
import { usePushes } from "../../connection/pushes";
import type { Line, SayRequest } from "../../protocol/wire";
import type { TalkProps } from "../../ui";
import { isMuted } from "./muting";
import { lastSeen } from "./seen";

type Place = Pick<Line, "room" | "table">;

const REPEAT_MS = 3_000;

export class Conversation {
  /** Oldest first. */
  private readonly all = signal<readonly Line[]>([]);
  readonly lines = computed(() => this.all.value.filter((line) => !isMuted(line.player)));
  /** A line of each muted player who has spoken here. */
  readonly mutedHere = computed(() => {
    const hidden = this.all.value.filter((line) => isMuted(line.player));
    return [...new Map(hidden.map((line) => [line.player, line])).values()];
  });
  /** Where the earlier lines are read from. */
  readonly earlier = signal<string | null>(null);
  /** What has been typed. It outlives a change of screen. */
  readonly draft = signal("");
  /** At a table: whether the player has the talk open. */
  readonly isOpen = signal(false);
  /** The others' lines that this browser has not shown yet. */
  readonly unread = computed(() => {
    const [seen, me] = [lastSeen(this.id), this.client.player.value?.id];
    return this.lines.value.filter(({ line, player }) => line > seen && player !== me);
  });
  /** A line that has only just been said. */
  readonly fresh = signal<Line | null>(null);

  constructor(
    private readonly client: Client,
    private readonly place: Place,
  ) {}

  get id(): string {
    return this.place.room ?? this.place.table ?? "";
  }

  /** If it fails, it is tried again when the page is next shown or connected. */
  refresh(): void {
    this.readLatest().catch(() => undefined);
  }

  /** In place of what was known, since an author may have been blocked or deleted meanwhile. */
  private async readLatest(): Promise<void> {
    const known = new Set(this.all.peek());
    const { lines, next } = await this.client.request("get_talk", this.place);
    this.all.value = this.all.peek().filter((line) => !known.has(line));
    this.add(lines);
    this.earlier.value = next;
  }

  async readEarlier(): Promise<void> {
    const page = await this.client.request("get_talk", {
      ...this.place,
      after: this.earlier.peek(),
    });
    this.add(page.lines);
    this.earlier.value = page.next;
  }

  async say(what: Pick<SayRequest, "text" | "phrase">, intent: Intent): Promise<void> {
    const { said } = await this.client.request("say", { ...this.place, ...what }, intent);
    this.add([said]);
    this.fresh.value = said;
  }

  /** The same phrase at once again is the second half of a double tap. */
  async sayPhrase(phrase: Line["phrase"], intent: Intent): Promise<void> {
    const last = this.all.peek().findLast(({ player }) => player === this.client.player.peek()?.id);
    const isRepeated =
      last && last.phrase === phrase && this.client.clock.now() < last.at + REPEAT_MS;
    if (!isRepeated) await this.say({ phrase }, intent);
  }

  hear(line: Line): void {
    const isHere = line.room === this.place.room && line.table === this.place.table;
    if (!isHere || this.all.peek().some((known) => known.line === line.line)) return;
    this.add([line]);
    if (!isMuted(line.player)) this.fresh.value = line;
  }

  private add(lines: Line[]): void {
    const byId = new Map([...this.all.peek(), ...lines].map((line) => [line.line, line]));
    this.all.value = [...byId.values()].sort((a, b) => (a.line < b.line ? -1 : 1));
  }
}

const conversations = new WeakMap<Client, Map<string, Conversation>>();

export function conversationOf({ client, about }: TalkProps): Conversation {
  const place = typeof about === "string" ? { room: about } : { table: about.table };
  const key = JSON.stringify(place);
  const own = conversations.get(client) ?? new Map<string, Conversation>();
  const conversation = own.get(key) ?? new Conversation(client, place);
  conversations.set(client, own.set(key, conversation));
  return conversation;
}

/** Keeps it up to date while the component is shown. */
export function useConversation(props: TalkProps): Conversation {
  const { client } = props;
  const conversation = conversationOf(props);
  const isOnline = client.connection.status.value === "online";
  usePushes(client, (push) => {
    if (push.type === "said") conversation.hear(push);
    // A speaker may have been renamed or erased.
    if (push.type === "room_changed" && push.room === props.about) conversation.refresh();
  });
  useEffect(() => {
    const refresh = () => isOnline && !document.hidden && conversation.refresh();
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [conversation, isOnline]);
  return conversation;
}
