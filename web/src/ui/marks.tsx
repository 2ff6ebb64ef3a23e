/** How a player shows in any list: the name, a badge, the rating and its change. */

import { t } from "../i18n/language";
import { playerPath } from "../lib/route";
import { Link } from "./Link";
import { bareNameOf, markOf, type Named } from "./players";
import "./marks.css";

/** A bot's or a guest's badge. */
export function Marks({ player }: { player: Pick<Named, "kind" | "guest"> }) {
  const mark = markOf(player);
  return mark && <span class={`player-mark ${mark}-mark`}>{t(`player.${mark}`)}</span>;
}

/** With an `id`, it leads to the player's profile. */
export function PlayerName({ player }: { player: Named & { id?: string | null } }) {
  const name = <bdi>{bareNameOf(player)}</bdi>;
  return (
    <>
      {player.id && !player.deleted ? <Link to={playerPath(player.id)}>{name}</Link> : name}
      {markOf(player) && [" ", <Marks key="mark" player={player} />]}
    </>
  );
}

export function Rating({ of }: { of: { rating?: number | null; provisional?: boolean | null } }) {
  if (typeof of.rating !== "number") return null;
  const rating = String(of.rating);
  const label = t(of.provisional ? "rating.provisional" : "rating.is", { rating });
  return (
    <span class="rating" role="img" aria-label={label} title={label}>
      {of.provisional ? `${rating}?` : rating}
    </span>
  );
}

export function RatingChange({ by }: { by?: number | null }) {
  if (typeof by !== "number") return null;
  const [way, sign] = by > 0 ? ["up", "+"] : by < 0 ? ["down", "−"] : ["level", "±"];
  const size = Math.abs(by);
  return (
    <span class={`change ${way}`} role="img" aria-label={t("rating.change", { way, size })}>
      {sign + size}
    </span>
  );
}
