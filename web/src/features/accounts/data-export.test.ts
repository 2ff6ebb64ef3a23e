import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Client } from "../../connection/client";
import { Abandoned, Refused } from "../../connection/connection";
import { Reader } from "../../connection/paging";
import { DataExport, type Progress } from "./data-export";

const TABLES = Array.from({ length: 90 }, (_, at) => `t${at}`);
const summaries = (tables: string[]) => tables.map((table) => ({ table }));
const piece = (value: unknown, ...at: (string | number)[]) => ({ at, value });

const PAGES = [
  [piece(5, "exported_at"), piece([{ has_token: true }], "bots")],
  [piece(summaries(TABLES.slice(0, 1)), "history")],
  [],
  [piece(summaries(TABLES.slice(1)), "history")],
  [piece(summaries(["t0", "solo"]), "bots", 0, "history")],
  ...[...TABLES, "solo"].flatMap((table) => [
    [piece([{ table, deals: [{ moves: [1] }, { moves: [2] }] }], "matches")],
    [piece([3], "matches", -1, "deals", -1, "moves")],
  ]),
];
const WHOLE = {
  exported_at: 5,
  bots: [{ has_token: true, history: summaries(["t0", "solo"]) }],
  history: summaries(TABLES),
  matches: [...TABLES, "solo"].map((table) => ({
    table,
    deals: [{ moves: [1] }, { moves: [2, 3] }],
  })),
};

let asked: { after: string | null; at: number }[];
let refusals: Refused["refusal"][];
let reports: Progress[];
let client: Client;

async function request(_: string, { after }: { after: string | null }) {
  asked.push({ after, at: Date.now() });
  await new Promise((done) => setTimeout(done, 100));
  const refusal = refusals.shift();
  if (refusal) throw new Refused(refusal);
  const page = Number(after);
  const next = page + 1 < PAGES.length ? String(page + 1) : null;
  return { pieces: structuredClone(PAGES[page]), next };
}

const start = (dataExport = new DataExport(), signal = new AbortController().signal) =>
  dataExport.read(new Reader(client, signal), (progress) => reports.push(progress));

async function finished<T>(work: Promise<T>): Promise<T> {
  await vi.runAllTimersAsync();
  return work;
}

/** Stopped while a request is on its way. */
async function stopped() {
  const [dataExport, stopper] = [new DataExport(), new AbortController()];
  const outcome = start(dataExport, stopper.signal).catch((error) => error);
  await vi.advanceTimersByTimeAsync(30_050);
  stopper.abort();
  return { dataExport, outcome, before: asked.length };
}

beforeEach(() => {
  vi.useFakeTimers();
  [asked, refusals, reports] = [[], [], []];
  client = { connection: { request } } as unknown as Client;
});
afterEach(() => vi.useRealTimers());

test("every piece finds its place, and a match shared with a bot is counted once", async () => {
  expect(await finished(start())).toEqual(WHOLE);
  expect([reports[0], reports.at(-1)]).toEqual([
    { done: 1, total: 91 },
    { done: 91, total: 91 },
  ]);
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
  refusals = [{ code: "rate_limited", limit: "requests", retry_after: 7 }];
  await finished(start());
  expect(asked[1]).toEqual({ ...asked[0], at: (asked[0]?.at ?? 0) + 7_100 });
});

test("a download that was stopped asks no more, and the next goes on from there", async () => {
  const { dataExport, outcome, before } = await stopped();
  expect(await finished(outcome)).toBeInstanceOf(Abandoned);
  expect(asked).toHaveLength(before);

  expect(await finished(start(dataExport))).toEqual(WHOLE);
  expect(asked).toHaveLength(PAGES.length + 1);
});

test("a page that arrives after the stop is not put in twice", async () => {
  const { dataExport } = await stopped();
  expect(await finished(start(dataExport))).toEqual(WHOLE);
});

test("if the server no longer knows where it stopped, it starts again", async () => {
  const { dataExport, outcome } = await stopped();
  await finished(outcome);
  refusals = [{ code: "bad_request", field: "after" }];
  expect(await finished(start(dataExport))).toEqual(WHOLE);
});
