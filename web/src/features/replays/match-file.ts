import type { Reader } from "../../connection/paging";
import type { Deal, MatchFile } from "../../protocol/wire";

/** A match's pages joined. A deal that goes on in the next page comes there again. */
export async function readMatch(reader: Reader, table: string): Promise<MatchFile> {
  const pages = await reader.all("get_match", { table });
  const deals: Deal[] = [];
  for (const part of pages.flatMap(({ match }) => match.deals)) {
    const begun = deals.at(-1)?.deal === part.deal ? deals.pop() : undefined;
    deals.push({ ...part, moves: [...(begun?.moves ?? []), ...part.moves] });
  }
  return { ...pages[0].match, deals };
}
