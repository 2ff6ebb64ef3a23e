/** All that the server keeps of a player and their bots, put together from `export_data`'s pages. */

import { Refused } from "../../connection/connection";
import type { Reader } from "../../connection/paging";
import type { Piece } from "../../protocol/wire";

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

/** One download. If it is broken off, the next `read` goes on from the page that it had reached. */
export class DataExport {
  private data: Data = {};
  private after: string | null = null;

  async read(reader: Reader, report: (progress: Progress) => void): Promise<Data> {
    const resumed = this.after !== null;
    try {
      do {
        const { pieces, next } = await reader.read("export_data", { after: this.after });
        for (const piece of pieces) place(this.data, piece);
        this.after = next;
        // The histories come first, so from the first match on the total is known.
        if (this.data.matches?.length) report(progressOf(this.data));
      } while (this.after !== null);
      return this.data;
    } catch (error) {
      // A new release or a new bot makes the server refuse an old cursor.
      if (!(error instanceof Refused && error.refusal.field === "after")) throw error;
      [this.data, this.after] = [{}, null];
      if (!resumed) throw error;
      return this.read(reader, report);
    }
  }
}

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
