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
  /** The one who is signed in. */
  player: Player;
}

export interface PageProps extends MemberProps {
  /** What stands for `ID` in the address; empty if it has none. */
  id: string;
}

/** All that the rest of the site knows of a feature. Pages are listed by their addresses. */
export interface Feature {
  /** Where several features fill one slot, such as the tabs, the lowest comes first. */
  order: number;
  /** For a signed-in player. An address may end in `/ID`. */
  pages?: Record<string, ComponentType<PageProps>>;
  /** For anybody. */
  publicPages?: Record<string, ComponentType<SiteProps>>;
  /** For somebody who is not signed in; a signed-in player is sent on from them. */
  visitorPages?: Record<string, ComponentType<SiteProps>>;
  slots?: SlotParts;
  /** Wraps the signed-in player's pages, and may show something else first. */
  Gate?: ComponentType<MemberProps & { children: ComponentChildren }>;
  /** Clears what this browser stores about an account that has been deleted. */
  forgetAccount?(): void;
}
