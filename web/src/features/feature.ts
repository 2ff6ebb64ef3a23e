import type { ComponentChildren, ComponentType } from "preact";
import type { Client } from "../connection/client";
import type { Config } from "../connection/cognito";
import type { Session } from "../connection/session";
import type { Player } from "../protocol/wire";
import type { SlotParts } from "../ui/Slot";

export interface SiteProps {
  config: Config;
  session: Session;
}

export interface MemberProps extends SiteProps {
  client: Client;
  /** The one who plays here: an account's player, or a guest. */
  player: Player;
}

export interface PageProps extends MemberProps {
  /** What stands for `ID` in the address; empty if it has none. */
  id: string;
}

export interface ReaderProps extends Omit<PageProps, "player"> {
  /** Null for a visitor, whose client can only read what is public. */
  player: Player | null;
}

export interface VisitorProps extends SiteProps {
  /** A guest's. */
  client?: Client;
}

/** All that the rest of the site knows of a feature. Pages are listed by addresses, which may end in `/ID`. */
export interface Feature {
  /** Where several features fill one slot, such as the tabs, the lowest comes first. */
  order: number;
  /** For an account. */
  pages?: Record<string, ComponentType<PageProps>>;
  /** For an account or a guest. */
  guestPages?: Record<string, ComponentType<PageProps>>;
  /** For anybody, with a client. */
  readerPages?: Record<string, ComponentType<ReaderProps>>;
  /** For anybody, with no socket. */
  publicPages?: Record<string, ComponentType<SiteProps>>;
  /**
   * For somebody with no account. A player gets the page that another list has at that address;
   * failing that, an account is sent on, and so is a guest from the front page.
   */
  visitorPages?: Record<string, ComponentType<VisitorProps>>;
  slots?: SlotParts;
  /** Wraps a player's pages, and may show something else first. */
  Gate?: ComponentType<MemberProps & { children: ComponentChildren }>;
  /** Clears what this browser stores about an account that has been deleted. */
  forgetAccount?(): void;
}
