/** Something that a link asked for, kept while its visitor signs up, perhaps through other tabs. */

import { keptInMemory, type Stored, storedInBrowser } from "./storage";

// As long as a private table keeps its seats.
const LIFE_MS = 2 * 3_600_000;

function keptForAWhile(name: string): Stored<string> {
  const kept = storedInBrowser<{ code: string; until: number }>(name);
  return {
    write: (code) => kept.write(code === null ? null : { code, until: Date.now() + LIFE_MS }),
    read() {
      const found = kept.read();
      return found && found.until > Date.now() ? found.code : null;
    },
  };
}

/** The code of a private table. */
export const invitation = keptForAWhile("invitation");
/** The address of a page that needs an account. */
export const destination = keptForAWhile("destination");
/** The public page that a visitor left for the sign-in. Reading stores nothing, so neither is this. */
export const lastRead = keptInMemory<string>();
