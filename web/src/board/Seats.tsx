import { t } from "../i18n/language";
import type { SeatedPlayer, View } from "../protocol/wire";
import { bareNameOf, Marks, nameOf, Rating } from "../ui";
import "./Seats.css";

/** In the order of play, starting with the player's own seat. */
export function Seats({ view }: { view: View }) {
  const seats = view.players.map((_, after) => (view.seat + after) % view.players.length);
  return (
    <ol class="seats" aria-label={t("seat.all")}>
      {seats.map((seat) => (
        <Seat key={seat} seat={seat} player={view.players[seat] as SeatedPlayer} view={view} />
      ))}
    </ol>
  );
}

function Seat({ seat, player, view }: { seat: number; player: SeatedPlayer; view: View }) {
  return (
    <li class={seat === view.seat ? "mine" : ""} data-seat={seat} aria-current={seat === view.turn}>
      <span class="sitter">
        <bdi class="name" title={nameOf(player)}>
          {bareNameOf(player)}
        </bdi>
        <Marks player={player} />
        <Rating of={player} />
      </span>
      {(player.left || player.lent) && (
        <span class="stand-in">{t(player.left ? "seat.left" : "seat.lent")}</span>
      )}
      {seat === view.dealer && (
        <span class="dealer" role="img" title={t("seat.dealer")} aria-label={t("seat.dealer")}>
          {t("seat.dealerMark")}
        </span>
      )}
      <span class="count" role="img" aria-label={t("seat.cards", { count: player.cards })}>
        {player.cards}
      </span>
      <span class="total">{t("seat.total", { total: player.total })}</span>
      <span class={`state ${player.opened ? "opened" : ""}`}>
        {t(player.opened ? "seat.opened" : "seat.notOpened")}
      </span>
    </li>
  );
}
