/** The address says which screen shows, so each can be linked to, reloaded and gone back from. */

import { signal } from "@preact/signals";
import { pageAt } from "./localised";

// The build draws pages too, and has no window.
const here = () => pageAt(globalThis.location?.pathname ?? "/");

/** Without the language that the address may begin with. */
export const path = signal(here());
addEventListener("popstate", () => {
  path.value = here();
});

export function go(to: string): void {
  if (to !== path.peek()) history.pushState(null, "", to);
  path.value = here();
  scrollTo(0, 0);
}

/** For a step that the back button should not return to. */
export function replacePath(to: string): void {
  history.replaceState(null, "", to);
  path.value = here();
}

export const tablePath = (table: string): string => `/table/${table}`;
export const tableIn = (address: string) => /^\/table\/([\w-]{1,64})$/.exec(address)?.[1] ?? null;

export const tournamentPath = (id: string): string => `/tournament/${id}`;
export const playerPath = (player: string): string => `/player/${player}`;
export const roomPath = (room: string): string => `/room/${room}`;
export const reviewPath = (table: string): string => `/review/${table}`;
export const matchPath = (table: string): string => `/match/${table}`;

export const invitationLink = (code: string): string => `${location.origin}/join/${code}`;
// A chat may take the punctuation after a link for a part of it.
export const CHAT_PUNCTUATION = "[.,;:!)]*";
export const codeIn = (address: string) =>
  new RegExp(`^/join/([\\w-]{1,64})${CHAT_PUNCTUATION}$`).exec(address)?.[1] ?? null;
