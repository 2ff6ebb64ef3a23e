import { signal } from "@preact/signals";
import type { Player } from "../protocol/wire";

/** Whether the player still has the name that the server made up. */
export const isUnnamed = (player: Player): boolean => /^Hráč \d{5,}$/.test(player.name);

/** Set on a guest's way to a table with other people. Until then, nobody needs their name. */
export const nameWanted = signal(false);
