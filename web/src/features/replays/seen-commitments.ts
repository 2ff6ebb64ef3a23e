/** The commitments that this browser saw at its tables, to compare with a finished match's. */

import { storedInBrowser } from "../../lib/storage";
import type { View } from "../../protocol/wire";

export interface SeenCommitment {
  readonly table: string;
  readonly commitment: string;
  /** How many moves had been made when it was first seen. */
  readonly moves: number;
}

const MOST_KEPT = 200;
const kept = storedInBrowser<SeenCommitment[]>("commitments");

export const seenCommitment = (table: string): SeenCommitment | undefined =>
  kept.read()?.find((one) => one.table === table);

/** Only the first sight counts: a later one is what a cheating server would want remembered. */
export function rememberCommitment({ table, commitment, recent }: View): void {
  if (seenCommitment(table)) return;
  const seen = { table, commitment, moves: recent.at(-1)?.n ?? 0 };
  kept.write([...(kept.read() ?? []), seen].slice(-MOST_KEPT));
}

export const forgetCommitments = (): void => kept.write(null);
