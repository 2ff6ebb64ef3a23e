import { t } from "../i18n/language";
import type { SeatedPlayer, View } from "../protocol/wire";
import { bareNameOf, Marks, nameOf, Rating } from "../ui";
import { Face } from "./Face";
import { type Drawing, facesOf } from "./faces";
import "./Seats.css";

/** By the number of seats. Play goes clockwise, so the next player sits on the left. */
const SIDES: Record<number, string[]> = {
  2: ["mine", "across"],
  3: ["mine", "left", "right"],
  4: ["mine", "left", "across", "right"],
};

/** In the order of play, starting with the player's own seat. */
export function Seats({ view }: { view: View }) {
  const { players } = view;
  const faces = facesOf(players);
  return (
    <ol class={`seats of-${players.length}`} aria-label={t("seat.all")}>
      {SIDES[players.length]?.map((side, after) => {
        const seat = (view.seat + after) % players.length;
        const player = players[seat] as SeatedPlayer;
        return (
          <li key={seat} class={`seat ${side}`} data-seat={seat} aria-current={seat === view.turn}>
            <Sitter player={player} deals={seat === view.dealer} />
            <Portrait face={faces[seat]} cards={player.cards} fanned={after > 0} />
            <Standing player={player} />
          </li>
        );
      })}
    </ol>
  );
}

function Sitter({ player, deals }: { player: SeatedPlayer; deals: boolean }) {
  return (
    <span class="sitter">
      <bdi class="name" title={nameOf(player)}>
        {bareNameOf(player)}
      </bdi>
      <Marks player={player} />
      {deals && (
        <span class="dealer" role="img" title={t("seat.dealer")} aria-label={t("seat.dealer")}>
          {t("seat.dealerMark")}
        </span>
      )}
    </span>
  );
}

function Portrait({ face, cards, fanned }: { face?: Drawing; cards: number; fanned: boolean }) {
  return (
    <span class="portrait">
      <Face drawing={face} />
      {fanned && <Fan cards={cards} />}
      <b class="count" role="img" aria-label={t("seat.cards", { count: cards })}>
        {cards}
      </b>
    </span>
  );
}

function Standing({ player }: { player: SeatedPlayer }) {
  return (
    <>
      {" "}
      <span class="seat-facts">
        <b>{t("seat.total", { total: player.total })}</b>{" "}
        <span class={player.opened ? "opened" : ""}>
          {t(player.opened ? "seat.opened" : "seat.notOpened")}
        </span>{" "}
        <Rating of={player} />
      </span>{" "}
      {(player.left || player.lent) && (
        <i class="stand-in">{t(player.left ? "seat.left" : "seat.lent")}</i>
      )}
    </>
  );
}

/** A back for each card. A full hand closes up, so that it stays before its player. */
function Fan({ cards }: { cards: number }) {
  const degrees = Math.min(14, 84 / cards);
  return (
    <svg class="backs" viewBox="-25 -35 50 24" aria-hidden="true">
      {Array.from({ length: cards }, (_, at) => (
        <path
          key={at}
          class="back"
          d="M-6-34H6v17H-6Z"
          transform={`rotate(${(at - (cards - 1) / 2) * degrees})`}
        />
      ))}
    </svg>
  );
}
