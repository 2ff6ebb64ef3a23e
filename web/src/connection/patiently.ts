import type { Replies } from "../protocol/wire";
import type { Client } from "./client";
import { type Action, type Fields, Refused } from "./connection";

/** For one request of many: when the server says to slow down, it waits and asks again. */
export async function patiently<A extends Action>(
  client: Client,
  action: A,
  fields: Fields<A>,
): Promise<Replies[A]> {
  try {
    return await client.connection.request(action, fields);
  } catch (error) {
    if (!(error instanceof Refused && error.refusal.limit === "requests")) throw error;
    await new Promise((resolve) => setTimeout(resolve, 1000 * (error.refusal.retry_after ?? 1)));
    return patiently(client, action, fields);
  }
}
