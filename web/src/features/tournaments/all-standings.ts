import type { Standing, Tournament } from "../../protocol/wire";

type Page = Pick<Tournament, "standings" | "entrants">;

const MOST_READINGS = 4;

/** The standings kept changing while their pages were being read. */
export class Unsettled extends Error {}

/** A result that is counted between two pages moves players across them; then it reads again. */
export async function allStandings(pageFrom: (offset: number) => Promise<Page>) {
  for (let reading = 0; reading < MOST_READINGS; reading += 1) {
    const rows: Standing[] = [];
    let page: Page;
    do {
      page = await pageFrom(rows.length);
      rows.push(...page.standings);
    } while (page.standings.length > 0 && rows.length < page.entrants);
    const players = new Set(rows.map(({ player }) => player));
    if (players.size === rows.length && rows.length === page.entrants) return rows;
  }
  throw new Unsettled();
}
