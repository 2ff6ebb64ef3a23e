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
  "/bots": lazy(async () => (await import("../bots/Bots")).Bots),
  "/leaderboard": lazy(async () => (await import("../profile/Leaderboard")).Leaderboard),
  "/match/ID": lazy(async () => (await import("../replay/Replay")).Replay),
  "/player/ID": lazy(async () => (await import("../profile/Profile")).Profile),
  "/tournaments": lazy(async () => (await import("../tournament/Tournaments")).Tournaments),
  "/tournaments/new": lazy(async () => (await import("../tournament/NewTournament")).NewTournament),
  "/tournament/ID": lazy(async () => (await import("../tournament/TournamentPage")).TournamentPage),
};

export function memberPage(address: string) {
  const [, stem, id = ""] = /^(\/[a-z]+)(?:\/([\w-]{1,64}))?$/.exec(address) ?? [];
  const Shown = PAGES[address] ?? (id ? PAGES[`${stem}/ID`] : undefined);
  return Shown ? { Shown, id } : null;
}
