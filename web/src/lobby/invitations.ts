import { storedInBrowser } from "../shell/storage";

// As long as a private table keeps its seats.
const LIFE_MS = 2 * 3_600_000;

const kept = storedInBrowser<{ code: string; until: number }>("invitation");

/** Keeps the code of a link while its guest signs up, which may take them through other tabs. */
export const invite = (code: string | null): void =>
  kept.write(code === null ? null : { code, until: Date.now() + LIFE_MS });

export function invitedTo(): string | null {
  const invitation = kept.read();
  return invitation && invitation.until > Date.now() ? invitation.code : null;
}
