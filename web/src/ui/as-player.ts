import type { Session } from "../connection/session";
import { go } from "../lib/route";

/** For a visitor's tap on something that only a player can do. */
export function becomePlayer(session: Session): void {
  if (session.welcomesGuests()) session.becomeGuest();
  else go("/sign-up");
}
