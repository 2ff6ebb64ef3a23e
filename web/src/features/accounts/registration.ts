import { storedInBrowser } from "../../lib/storage";

export interface Registration {
  email: string;
  /** Only a signed-in player can be named, so the name waits here. */
  name: string;
  confirming: boolean;
  /** What is known of its code, if not that it was sent: that it was not, or nothing. */
  mail?: "unsent" | "unknown";
  /** The account is taking over a guest, whose name this one replaces. */
  replaces?: boolean;
}

/**
 * A sign-up under way. It is kept in the browser, not the tab: a phone may drop the tab while its
 * owner reads the mailed code. The password is never kept.
 */
export const registration = storedInBrowser<Registration>("registration");

/** A new address that waits for its code, kept for the same reason. */
export const proposal = storedInBrowser<{ from: string; to: string }>("proposal");

/** What an invited visitor has asked to be called, until they are a guest who can be named. */
export const guestName = storedInBrowser<string>("guestName");
