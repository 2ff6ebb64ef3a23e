/** Places where a screen shows what the features add to it, without importing them. */

import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Client } from "../connection/client";
import type { Session } from "../connection/session";
import type { Line, Player, ProfileReply, View } from "../protocol/wire";

export interface TableProps {
  client: Client;
  view: View;
}

export interface ProfileProps {
  client: Client;
  /** Null for a visitor. */
  me: Player | null;
  profile: ProfileReply;
}

export interface TalkProps {
  client: Client;
  /** A room's id, or a table. */
  about: string | View;
}

export interface SpeakerProps {
  client: Client;
  line: Line;
}

export interface ReplayProps {
  client: Client;
  table: string;
  deal: number;
  /** The move that is shown, unless the cards are as dealt. */
  n: number | null;
  names: string[];
  goToMove(n: number): void;
}

/** Each slot, with the props that its parts get. */
interface Slots {
  /** Among the links at the foot of every page. */
  footer: object;
  /** Above the content of every page that has a client. */
  pageTop: { client: Client };
  /** Among the tabs. A visitor is no player. */
  tabs: { player: Player | null };
  /** In place of a page that needs an account, for somebody who has none. */
  signInNeeded: { session: Session };
  /** Until an account has taken over the guest. With `isPage`, nothing else is on the screen. */
  claiming: { client: Client; session: Session; isPage: boolean };
  /** Beside every page of a player's. */
  signedIn: { client: Client };
  /** Before the lobby's ways to a table. */
  lobbyTop: { client: Client };
  /** Among the lobby's panels. */
  lobby: { client: Client };
  /** Above whatever starts a match: a reason not to start one now. */
  beforeMatch: { client: Client };
  /** Under the table's bar, for as long as the match is played. */
  tableBar: TableProps;
  tableMenu: TableProps;
  /** Among the table's notices, which cover nothing. */
  tableNotes: TableProps;
  /** In place of a table that is adjourned, or goes on until the player returns. */
  awayFromTable: TableProps;
  /** Wherever a page has room for talk. */
  talk: TalkProps;
  unreadTalk: TalkProps;
  /** In the dialog about somebody's line. */
  speaker: SpeakerProps;
  /** In the question that is asked before resigning. */
  resigning: TableProps;
  /** Under the places of a match that has ended, or that the player has left. */
  matchResult: TableProps;
  /** Among the panels of a room's page. */
  room: { client: Client; room: string };
  /** Above a replay's controls. */
  replayNotes: ReplayProps;
  /** After a move in a replay's list. */
  replayMark: { client: Client; table: string; deal: number; n: number };
  /** Under a player's figures, on anybody's profile. */
  profile: ProfileProps;
}

export type SlotParts = { [Name in keyof Slots]?: ComponentType<Slots[Name]> };

/** What each feature puts in the slots, in the order in which it is shown. */
export const SlotContents = createContext<readonly SlotParts[]>([]);

export function Slot<Name extends keyof Slots>(props: { name: Name } & Slots[Name]) {
  return useContext(SlotContents).map((parts, at) => {
    const Part = parts[props.name] as ComponentType<Slots[Name]> | undefined;
    return Part && <Part key={at} {...props} />;
  });
}
