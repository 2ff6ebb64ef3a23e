import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Client } from "../../connection/client";
import { Abandoned, Refused } from "../../connection/connection";
import { Reader } from "../../connection/paging";
import { exportData } from "./data-export";

type Fields = { player?: string | null; table?: string; after?: string };

const TABLES = Array.from({ length: 90 }, (_, at) => `t${at}`);
const summaries = (tables: string[]) => tables.map((table) => ({ table }));

function answer(action: string, { player, table, after }: Fields) {
  const next = after ? null : "more";
  if (action === "list_bots") return { bots: [{ player: { id: "bot" }, has_token: true }] };
  if (action === "list_tournaments") return { yours: [{ id: "cup" }], now: 5 };
  if (action === "get_profile") return { player: { id: player }, places: [after ?? "new"], next };
  if (action === "get_history") {
    const all = player ? ["t0", "solo"] : TABLES;
    return { matches: summaries(after ? all.slice(1) : all.slice(0, 1)), next };
  }
  const deals = after ? [{ deal: 2, moves: [3] }] : [1, 2].map((deal) => ({ deal, moves: [deal] }));
  return { match: { table, deals }, next };
}

let asked: { action: string; table?: string; at: number }[];
let refusals: number;
let client: Client;

async function request(action: string, fields: Fields) {
  asked.push({ action, table: fields.table, at: Date.now() });
  if (refusals-- > 0)
    throw new Refused({ code: "rate_limited", limit: "requests", retry_after: 7 });
  return answer(action, fields);
}

function start(read = new Map(), signal = new AbortController().signal) {
  return exportData(new Reader(client, signal), "jana@example.org", read, () => {});
}

async function finished<T>(work: Promise<T>): Promise<T> {
  await vi.runAllTimersAsync();
  return work;
}

beforeEach(() => {
  vi.useFakeTimers();
  [asked, refusals] = [[], 0];
  client = { connection: { request } } as unknown as Client;
});
afterEach(() => vi.useRealTimers());

test("every page is joined, the bots' too, and a shared match comes once", async () => {
  const file = await finished(start());
  expect(file).toMatchObject({ places: ["new", "more"], tournaments: [{ id: "cup" }] });
  expect(file.history).toEqual(summaries(TABLES));
  expect(file.bots).toMatchObject([{ player: { id: "bot" }, history: summaries(["t0", "solo"]) }]);
  expect(file.matches.map(({ table }) => table)).toEqual([...TABLES, "solo"]);
  expect(file.matches[0]?.deals.map(({ moves }) => moves)).toEqual([[1], [2, 3]]);
});

test("no minute of a long download has more than 80 requests", async () => {
  await finished(start());
  const inMinute = asked.map(({ at }) =>
    asked.filter((one) => one.at >= at && one.at < at + 60_000),
  );
  expect(asked.length).toBeGreaterThan(180);
  expect(Math.max(...inMinute.map(({ length }) => length))).toBeLessThanOrEqual(80);
});

test("told to slow down, it waits that long and asks again", async () => {
  refusals = 1;
  await finished(start());
  expect(asked[1]).toEqual({ ...asked[0], at: (asked[0]?.at ?? 0) + 7_000 });
});

test("a download that was stopped asks no more, and the next goes on from there", async () => {
  const [read, stopper] = [new Map(), new AbortController()];
  const outcome = start(read, stopper.signal).catch((error) => error);
  await vi.advanceTimersByTimeAsync(30_500);
  stopper.abort();
  const before = asked.length;
  expect(await finished(outcome)).toBeInstanceOf(Abandoned);
  expect(asked).toHaveLength(before);

  expect((await finished(start(read))).matches).toHaveLength(TABLES.length + 1);
  expect(asked.slice(before).map(({ table }) => table)).not.toContain("t0");
});
