/** The pages of a signed-in player that are not part of the first load. */

import type { ComponentType } from "preact";
import type { Config } from "../account/cognito";
import type { Session } from "../account/session";
import type { Client } from "../connection/client";
import type { Player } from "../protocol/wire";
import { lazy } from "./lazy";

export interface PageProps {
  client: Client;
  config: Config;
  session: Session;
  /** The one who is signed in. */
  player: Player;
  /** What stands for `ID` in the address; empty if it has none. */
  id: string;
}

const PAGES: Record<string, ComponentType<PageProps>> = {
  "/account": lazy(async () => (await import("../account/Account")).Account),
};

export function memberPage(address: string) {
  const [, stem, id = ""] = /^(\/[a-z]+)(?:\/([\w-]{1,64}))?$/.exec(address) ?? [];
  const Shown = PAGES[id ? `${stem}/ID` : address];
  return Shown ? { Shown, id } : null;
}
