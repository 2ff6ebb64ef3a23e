import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Client } from "../../connection/client";
import { Abandoned, Refused } from "../../connection/connection";
import { Reader } from "../../connection/paging";
import { DataExport, type Progress } from "./data-export";

const TABLES = Array.from({ length: 90 }, (_, at) => `t${at}`);
const summaries = (tables: string[]) => tables.map((table) => ({ table }));
const piece = (value: unknown, ...at: (string | number)[]) => ({ at, value });

const fileOf = (table: string) => [
  [piece([{ table, deals: [{ moves: [1] }, { moves: [2] }] }], "matches")],
  [piece([3], "matches", -1, "deals", -1, "moves")],
];
const END_OF_OWN = [piece([], "matches")];
const PAGES = [
  [piece(5, "exported_at"), piece([{ has_token: true }], "bots")],
  [piece(summaries(TABLES.slice(0, 1)), "history")],
  [],
  [piece(summaries(TABLES.slice(1)), "history")],
  [piece(summaries(["t0", "solo"]), "bots", 0, "history")],
  ...TABLES.flatMap(fileOf),
  END_OF_OWN,
  ...fileOf("solo"),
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
let pages: typeof PAGES;
/** As on the server, a cursor names the page before, so a page that is put in shifts none. */
let cursors: Map<unknown, string>;

async function request(_: string, { after }: { after: string | null }) {
  asked.push({ after, at: Date.now() });
  await new Promise((done) => setTimeout(done, 100));
  const refusal = refusals.shift();
  if (refusal) throw new Refused(refusal);
  const at = pages.findIndex((page) => cursors.get(page) === after) + 1;
  const pieces = pages[at];
  if (!cursors.has(pieces)) cursors.set(pieces, `page-${cursors.size}`);
  const next = at + 1 < pages.length ? cursors.get(pieces) : null;
  return { pieces: structuredClone(pieces), next };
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
  [pages, cursors] = [[...PAGES], new Map()];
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

test("a download that was stopped asks no more, and the next reads no match twice but the newest", async () => {
  const { dataExport, outcome, before } = await stopped();
  expect(await finished(outcome)).toBeInstanceOf(Abandoned);
  expect(asked).toHaveLength(before);

  expect(await finished(start(dataExport))).toEqual(WHOLE);
  expect(asked).toHaveLength(PAGES.length + 5 + 1 + 1); // The lists, that match, and the one cut off.
});

test("a page that arrives after the stop is not put in twice", async () => {
  const { dataExport } = await stopped();
  expect(await finished(start(dataExport))).toEqual(WHOLE);
});

test("a download that is taken up again has the matches that were played meanwhile", async () => {
  const dataExport = new DataExport();
  await finished(start(dataExport));
  pages.splice(5, 0, ...fileOf("own"));
  pages.splice(pages.indexOf(END_OF_OWN) + 1, 0, ...fileOf("bot's"));
  const { matches } = (await finished(start(dataExport))) as typeof WHOLE;
  expect(matches.map(({ table }) => table)).toEqual(["own", ...TABLES, "bot's", "solo"]);
});
