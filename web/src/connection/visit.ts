/**
 * Where the player is: in this tab, in another tab of this browser, or on another device.
 *
 * Tabs settle it through the browser's storage, which names one as the leader. Only the leader has
 * a socket. A tab leads when it is looked at, when the leader is hidden and it is not, and when the
 * leader has closed or fallen silent. Web Locks would not do: a frozen tab keeps its lock, and a
 * page served over plain HTTP has none.
 *
 * Devices are settled by the server, which knows the one that the player chose last. Opening the
 * site, "continue here" and any touch while connected choose this one. Every other `hello` says
 * `returning`, and yields to a chosen device that is connected. While no other device is chosen,
 * the server gives the same visit `id`; a wish or a request from an earlier one is never sent.
 */

import { signal } from "@preact/signals";
import { randomId } from "../lib/random-id";
import type { Stored } from "../lib/storage";
import type { Fields } from "./connection";

export type Place = "here" | "otherTab" | "otherDevice";

/** What a client needs of its tab. */
export interface Tab {
  /** Whether a person has just opened it, rather than the browser restoring it. */
  readonly isChosen: boolean;
  /** Its client only asks, and says no `hello`: so it makes no player and replaces no connection. */
  readonly isAnonymous?: boolean;
  isHidden(): boolean;
  inBrowser<T>(name: string): Stored<T>;
  inTab<T>(name: string): Stored<T>;
}

interface Leader {
  tab: string;
  hidden: boolean;
  /** By the device's clock, the only one that tabs share. */
  seenAt: number;
}

const HEARTBEAT_MS = 10_000;
// A hidden tab's timers may run only once a minute.
const SILENT_MS = 75_000;
// A choice that could not be delivered by then may have been followed by another, elsewhere.
const CHOICE_MS = 15_000;

const ageOf = (leader: Leader | null): number => Math.abs(Date.now() - (leader?.seenAt ?? 0));

export class Visit {
  readonly place = signal<Place>("otherTab");
  /** From the last `hello`; null while this is not the chosen device. */
  id: string | null = null;
  private readonly name = randomId();
  private readonly leader: Stored<Leader>;
  private readonly device: Stored<string>;
  /** Shared, so that a reload or a change of tab does not lose a choice on its way. */
  private readonly chosenAt: Stored<number>;
  private isClosed = false;

  constructor(
    private readonly tab: Tab,
    private readonly socket: { takeOver(): void; standBy(): void },
  ) {
    this.leader = tab.inBrowser("leader");
    this.device = tab.inBrowser("device");
    this.chosenAt = tab.inBrowser("chosen");
  }

  /** One that was killed leaves its name behind, so only a recent sign of life counts. */
  hasLeader(): boolean {
    return ageOf(this.leader.read()) <= SILENT_MS;
  }

  open(): void {
    if (this.tab.isChosen && !this.tab.isHidden()) this.choose();
    this.shown();
  }

  choose(): void {
    this.chosenAt.write(Date.now());
  }

  /** Whether a choice has yet to reach the server. */
  isChoosing(): boolean {
    return Math.abs(Date.now() - (this.chosenAt.read() ?? 0)) < CHOICE_MS;
  }

  /** The tab has come into view, or back from the browser's history. */
  shown(): void {
    this.isClosed = false;
    this.review();
    if (!this.tab.isHidden() && this.place.peek() !== "here") this.lead();
  }

  lead(): void {
    this.announce();
    this.place.value = "here";
    this.socket.takeOver();
  }

  /** Follows the other tabs. A tab that was frozen missed their news, so this precedes each frame. */
  review(): void {
    if (this.isClosed) return;
    const leader = this.leader.read();
    const age = ageOf(leader);
    if (leader?.tab === this.name) {
      if (age >= HEARTBEAT_MS || leader.hidden !== this.tab.isHidden()) this.announce();
      return;
    }
    this.standBy("otherTab");
    if (!leader || age > SILENT_MS || (leader.hidden && !this.tab.isHidden())) this.lead();
  }

  /** The server has given the live connection to another socket. */
  replaced(onSameDevice: boolean): void {
    // A tab that led before this one had a `hello` under way.
    if (onSameDevice) this.lead();
    else this.standBy("otherDevice");
  }

  close(): void {
    this.isClosed = true;
    this.standBy("otherTab");
    if (this.leader.read()?.tab === this.name) this.leader.write(null);
  }

  hello(): Fields<"hello"> {
    const device = this.device.read() ?? randomId();
    this.device.write(device);
    return { device, returning: !this.isChoosing() };
  }

  /** Takes in the answer to `hello`, and says whether the same visit goes on. */
  greeted(id: string | null): boolean {
    const goesOn = id === this.id;
    this.id = id;
    if (id !== null) this.chosenAt.write(null);
    return goesOn;
  }

  private standBy(place: Exclude<Place, "here">): void {
    if (this.place.peek() === "here") this.socket.standBy();
    if (place === "otherDevice") this.chosenAt.write(null);
    this.place.value = place;
  }

  private announce(): void {
    this.leader.write({ tab: this.name, hidden: this.tab.isHidden(), seenAt: Date.now() });
  }
}
