/** All that the server keeps of a player and their bots, put together from `export_data`'s pages. */

import type { Reader } from "../../connection/paging";
import type { ExportReply, Piece } from "../../protocol/wire";

interface WithHistory {
  history?: { table: string }[];
}

/** Only the fields that the page reads; the file gets whatever the server sends. */
interface Data extends WithHistory {
  exported_at?: number;
  bots?: WithHistory[];
  matches?: unknown[];
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/**
 * One download. If it is broken off, the next `read` asks for everything afresh, but for the pages
 * of finished matches that it already has.
 */
export class DataExport {
  private readonly kept = new Map<string | null, ExportReply>();

  async read(reader: Reader, report: (progress: Progress) => void): Promise<Data> {
    const data: Data = {};
    let last: ExportReply | undefined;
    do {
      const after = last?.next ?? null;
      const page = this.kept.get(after) ?? (await reader.read("export_data", { after }));
      // A new match comes first in its player's list, so a page at which one begins is not kept.
      if (last && isAmidMatches(last) && isAmidMatches(page)) this.kept.set(after, page);
      for (const piece of structuredClone(page.pieces)) place(data, piece);
      // The histories come first, so from the first match on the total is known.
      if (data.matches?.length) report(progressOf(data));
      last = page;
    } while (last.next !== null);
    return data;
  }
}

/** An empty piece ends one player's matches, and those of their next bot may follow it. */
const isAmidMatches = ({ pieces }: ExportReply): boolean =>
  pieces.every(({ at, value }) => at[0] === "matches" && Array.isArray(value) && value.length > 0);

function place(data: Data, { at, value }: Piece): void {
  type Node = Record<string | number, unknown>;
  const keyIn = (node: Node, step: string | number) =>
    step === -1 && Array.isArray(node) ? node.length - 1 : step;
  const parent = at
    .slice(0, -1)
    .reduce((node, step) => node[keyIn(node, step)] as Node, data as Node);
  const key = keyIn(parent, at.at(-1) ?? "");
  const there = parent[key];
  parent[key] = Array.isArray(there) ? there.concat(value) : value;
}

function progressOf(data: Data): Progress {
  // An owner and their bot may have sat at the same private table.
  const listed = [data, ...(data.bots ?? [])].flatMap(({ history = [] }) => history);
  return { done: data.matches?.length ?? 0, total: new Set(listed.map(({ table }) => table)).size };
}
