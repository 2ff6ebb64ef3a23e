/** The pages of a signed-in player that are not part of the first load. */

import type { ComponentType } from "preact";
import type { Client } from "../connection/client";
import type { Config } from "../connection/cognito";
import type { Session } from "../connection/session";
import type { Player } from "../protocol/wire";
import { lazy } from "../ui/lazy";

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
  "/account": lazy(async () => (await import("../features/accounts/Account")).Account),
  "/bots": lazy(async () => (await import("../features/bots/Bots")).Bots),
  "/leaderboard": lazy(async () => (await import("../features/profiles/Leaderboard")).Leaderboard),
  "/match/ID": lazy(async () => (await import("../features/replays/Replay")).Replay),
  "/player/ID": lazy(async () => (await import("../features/profiles/Profile")).Profile),
  "/tournaments": lazy(
    async () => (await import("../features/tournaments/Tournaments")).Tournaments,
  ),
  "/tournaments/new": lazy(
    async () => (await import("../features/tournaments/NewTournament")).NewTournament,
  ),
  "/tournament/ID": lazy(
    async () => (await import("../features/tournaments/TournamentPage")).TournamentPage,
  ),
};

export function memberPage(address: string) {
  const [, stem, id = ""] = /^(\/[a-z]+)(?:\/([\w-]{1,64}))?$/.exec(address) ?? [];
  const Shown = PAGES[address] ?? (id ? PAGES[`${stem}/ID`] : undefined);
  return Shown ? { Shown, id } : null;
}
