/** A guest is a token that this browser made up, and nothing else knows. */

import { storedInBrowser } from "../lib/storage";

interface Guest {
  token: string;
  /** An account has signed in that could not take this guest over. They wait for its sign-out. */
  resting?: boolean;
}

export const storedGuest = () => storedInBrowser<Guest>("guest");

export function newGuestToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return `zolikguest_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
