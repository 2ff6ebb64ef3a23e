import { withMessages } from "../i18n/language";
import type { Meld } from "../protocol/wire";
import type { Card } from "../rules/cards";
import { laidOut, lastCopyOf } from "../staging/hand";
import { cardName, meldName, type Named, nameOf, PlayerName } from "../ui";
import { CardBack, CardFace, CardRow } from "../ui/cards/CardFace";
import { Face, LaidBy } from "./Face";
import { type Drawing, facesOf } from "./faces";
import messages from "./lazy-bottom-messages.json";
import "./Piles.css";
import "./OpenTable.css";

const t = withMessages(messages);

export interface OpenSeat {
  player: Named;
  hand: Card[];
  /** For a watcher: how many cards lie face down in place of the hand. */
  hidden?: number;
  opened: boolean;
  total: number;
  /** What the deal cost, once it is over. */
  penalty?: number;
}

interface Props {
  seats: readonly OpenSeat[];
  stock: number;
  bottom?: Card | null;
  discards: readonly Card[];
  melds: readonly Meld[];
  /** What to outline as the last move's work. */
  latest: {
    seat: number | null;
    drawn: Card | null;
    discarded: boolean;
    meldsBefore?: readonly Meld[];
  };
}

/** The table for somebody with no seat: it needs no connection, and offers no moves. */
export function OpenTable({ seats, stock, bottom, discards, melds, latest }: Props) {
  const top = discards.at(-1);
  const faces = facesOf(seats.map(({ player }) => player));
  return (
    <section class="board" aria-label={t("table.open")}>
      <ol aria-label={t("seat.all")}>
        {seats.map((seat, at) => (
          <OpenHand
            key={at}
            {...seat}
            face={faces[at]}
            moved={at === latest.seat}
            drawn={latest.drawn}
          />
        ))}
      </ol>
      <div class="middle">
        {bottom && (
          <span
            class="heap under"
            role="img"
            aria-label={t("bottom.card", { card: cardName(bottom) })}
          >
            <CardFace card={bottom} covered />
          </span>
        )}
        <span class="heap stock" role="img" aria-label={t("table.stock", { count: stock })}>
          {stock > 0 && <CardBack />}
          <b>{stock}</b>
        </span>
        <span
          class={`heap ${latest.discarded ? "fresh" : ""}`}
          role="img"
          aria-label={t("table.discards", { card: top ? cardName(top) : t("table.empty") })}
        >
          {top && <CardFace card={top} />}
        </span>
        {melds.map(({ cards, owner }, at) => (
          <span
            key={at}
            class={String(cards) === String(latest.meldsBefore?.[at]?.cards) ? "" : "fresh"}
            role="img"
            aria-label={`${t("table.meld", { cards: meldName(cards) })}. ${t("table.laidBy", { name: nameOf(seats[owner]?.player) })}`}
          >
            <CardRow cards={cards} />
            <LaidBy drawing={faces[owner]} name={nameOf(seats[owner]?.player)} />
          </span>
        ))}
      </div>
    </section>
  );
}

function OpenHand(props: OpenSeat & { face?: Drawing; moved: boolean; drawn: Card | null }) {
  const { player, hand, hidden = 0, opened, total, penalty, moved } = props;
  const held = laidOut(hand, "suit");
  const drawn = moved ? lastCopyOf(held, props.drawn) : undefined;
  const cards =
    held.map(({ card }) => cardName(card)).join(", ") || t("seat.cards", { count: hidden });
  return (
    <li aria-current={moved}>
      <p>
        <Face drawing={props.face} />
        <span class="holder">
          <PlayerName player={{ ...player, id: null }} />
        </span>
        <small>{t(opened ? "seat.opened" : "seat.notOpened")}</small>
        <span class="score">
          {t("seat.total", { total })}
          {penalty !== undefined && <b> +{penalty}</b>}
        </span>
      </p>
      <span class="open-hand" role="img" aria-label={`${nameOf(player)}: ${cards}`}>
        {Array.from({ length: hidden }, (_, at) => (
          <span key={at} class="face-down">
            <CardBack />
          </span>
        ))}
        {held.map(({ key, card }) => (
          <span key={key} class={key === drawn ? "fresh" : ""}>
            <CardRow cards={[card]} loose />
          </span>
        ))}
      </span>
    </li>
  );
}
