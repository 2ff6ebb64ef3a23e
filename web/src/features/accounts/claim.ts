/** Handing a guest over to the account that has signed in, beside the guest's own connection. */

import { anonymousClient } from "../../connection/anonymous";
import type { Client } from "../../connection/client";
import { Refused } from "../../connection/connection";
import { Intent } from "../../connection/intent";
import type { Session } from "../../connection/session";
import { isUnnamed } from "../../ui/guests";
import { registration } from "./registration";

const RETRY_MS = 3_000;

/** Asks until there is an answer, which is safe: a claim that succeeded succeeds again. */
export async function claim(session: Session, token: string, signal: AbortSignal) {
  while (!signal.aborted) {
    const account = anonymousClient((suspect) => session.accountsUrl(suspect));
    const close = () => account.close();
    signal.addEventListener("abort", close);
    try {
      await keepName(account, session.email.peek() ?? "");
      await account.request("claim_guest", { token }, new Intent(true));
      return "claimed";
    } catch (error) {
      const isRefused = error instanceof Refused && error.refusal.code === "not_allowed";
      if (isRefused || account.connection.shutReason.peek()) {
        const registered = registration.read();
        if (registered) registration.write({ ...registered, replaces: false });
        return "refused";
      }
    } finally {
      signal.removeEventListener("abort", close);
      close();
    }
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
  return "abandoned";
}

/** A claim brings the guest's name, so the account's own is noted, to be set again afterwards. */
async function keepName(account: Client, email: string): Promise<void> {
  const registered = registration.read();
  const own = registered?.email === email ? registered : null;
  if (own?.replaces) return;
  const { player } = await account.request("get_player", {});
  const name = isUnnamed(player) ? own?.name : player.name;
  if (name) registration.write({ email, name, confirming: false, replaces: true });
}
