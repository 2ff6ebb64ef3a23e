import { storedInBrowser } from "../../lib/storage";

/**
 * A sign-up under way. It is kept in the browser, not the tab: a phone may drop the tab while its
 * owner reads the mailed code. The password is never kept.
 */
export const registration = storedInBrowser<{
  email: string;
  /** Only a signed-in player can be named, so the name waits here. */
  name: string;
  confirming: boolean;
}>("registration");
