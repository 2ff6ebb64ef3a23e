import type { Finisher, SeatedPlayer } from "../../protocol/wire";
import { PlayerName, Rating, RatingChange } from "../../ui";
import { t } from "./lazy-texts";
import "./Places.css";

const wasNeverThere = ({ rating_note }: Finisher | SeatedPlayer): boolean =>
  rating_note === "excused" || rating_note === "absent";

/** `own` is the reader's seat, if they had one. */
export function Places({ players, own }: { players: (Finisher | SeatedPlayer)[]; own: number }) {
  const ranked = players
    .map((player, seat) => ({ player, seat }))
    .sort((a, b) => (a.player.place ?? 0) - (b.player.place ?? 0));
  const note = players[own]?.rating_note;
  return (
    <>
      <ol class="places" aria-label={t("match.places")}>
        {ranked.map(({ player, seat }) => (
          <li key={seat} class={player.place === 1 ? "first" : ""}>
            {player.place !== null && <b>{t("match.place", { place: player.place })}</b>}
            <span class="who">
              <PlayerName player={player} />
              {seat === own && <small> · {t("seat.you")}</small>}
              {wasNeverThere(player) ? (
                <small> · {t("rating.neverThere")}</small>
              ) : (
                player.left && <small> · {t("seat.left")}</small>
              )}
              {typeof player.rating === "number" && (
                <small class="standing">
                  <span aria-hidden="true">{t("rating.title")}</span> <Rating of={player} />{" "}
                  <RatingChange by={player.rating_change} />
                </small>
              )}
            </span>
            <span>{t("seat.total", { total: player.total })}</span>
          </li>
        ))}
      </ol>
      {note && <p class="notice">{t(`rating.note.${note}`)}</p>}
    </>
  );
}
