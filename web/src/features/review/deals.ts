/** The reviews of deals that this page has read. Each costs the server work, so none is read twice. */

import { signal } from "@preact/signals";
import type { Reader } from "../../connection/paging";
import type { Mistake, ReviewReply } from "../../protocol/wire";

export const WORST = 3;

const known = signal<ReadonlyMap<string, ReviewReply>>(new Map());

export const knownDeal = (table: string, deal: number) => known.value.get(`${table} ${deal}`);

/** From the first on, as far as they have been read. */
export function knownDeals(table: string): ReviewReply[] {
  const deals: ReviewReply[] = [];
  for (let deal = knownDeal(table, 1); deal; deal = knownDeal(table, deals.length + 1)) {
    deals.push(deal);
  }
  return deals;
}

export const isWhole = (deals: readonly ReviewReply[]) => deals.length === deals[0]?.deals;

export async function readDeal(reader: Reader, table: string, deal: number): Promise<ReviewReply> {
  const reply = knownDeal(table, deal) ?? (await reader.read("get_review", { table, deal }));
  known.value = new Map(known.peek()).set(`${table} ${deal}`, reply);
  return reply;
}

export async function readDeals(reader: Reader, table: string): Promise<void> {
  const { deals } = await readDeal(reader, table, 1);
  for (let deal = 2; deal <= deals; deal++) await readDeal(reader, table, deal);
}

/** The costliest first. */
export const mistakesOf = (deals: readonly ReviewReply[], seat: number): Mistake[] =>
  deals
    .flatMap(({ review }) => review.mistakes)
    .filter((mistake) => mistake.seat === seat)
    .sort((a, b) => b.cost - a.cost);

export const momentPath = (table: string, { deal, n }: Mistake) => `/moment/${table}_${deal}_${n}`;
