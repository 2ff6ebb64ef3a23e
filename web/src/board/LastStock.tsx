import { t } from "../i18n/language";
import { LIMITS } from "../protocol/limits";
import type { View } from "../protocol/wire";

// Enough turns for each player to get rid of their dearest cards.
const WARNING_ROUNDS = 3;

/** Whether the deal is about to end with nobody out, since this stock will not be made anew. */
export const isRunningOut = ({ remakes, stock, players }: View): boolean =>
  remakes >= LIMITS.most_remakes && stock <= WARNING_ROUNDS * players.length;

/** The count is on the stock, so that a screen reader is not interrupted at every draw. */
export function LastStock({ view }: { view: View }) {
  if (!isRunningOut(view) || view.turn === null) return null;
  return (
    <p class="notice last-stock" role="alert">
      {t(view.stock > 0 ? "notice.lastStock" : "notice.lastTurn")}
    </p>
  );
}
