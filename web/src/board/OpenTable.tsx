import type { Frame } from "../features/replays/frames";
import { t } from "../features/replays/lazy-texts";
import type { Finisher, MatchFile } from "../protocol/wire";
import { laidOut, lastCopyOf } from "../staging/hand";
import { CardBack, CardFace, CardRow } from "../ui/cards/CardFace";
import { cardName, meldName } from "../ui/cards/names";
import { PlayerName } from "../ui/marks";
import { nameOf } from "../ui/players";

interface Props {
  match: MatchFile;
  frame: Frame;
  before: Frame | undefined;
}

/** The table with all hands open. What the last move changed is outlined. */
export function Board({ match, frame, before }: Props) {
  const top = frame.discards.at(-1);
  const discarded = frame.played?.move.type === "discard";
  return (
    <section class="board" aria-label={t("replay.board")}>
      <ol aria-label={t("seat.all")}>
        {match.players.map((player, seat) => (
          <OpenHand key={seat} match={match} frame={frame} seat={seat} player={player} />
        ))}
      </ol>
      <div class="middle">
        <span
          class="heap stock"
          role="img"
          aria-label={t("replay.stock", { count: frame.stock.length })}
        >
          {frame.stock.length > 0 && <CardBack />}
          <b>{frame.stock.length}</b>
        </span>
        <span
          class={`heap ${discarded ? "fresh" : ""}`}
          role="img"
          aria-label={t("table.discards", { card: top ? cardName(top) : t("table.empty") })}
        >
          {top && <CardFace card={top} />}
        </span>
        {frame.melds.map(({ cards }, at) => (
          <span
            key={at}
            class={String(cards) === String(before?.melds[at]?.cards) ? "" : "fresh"}
            role="img"
            aria-label={t("table.meld", { cards: meldName(cards) })}
          >
            <CardRow cards={cards} />
          </span>
        ))}
      </div>
    </section>
  );
}

function OpenHand(props: { match: MatchFile; frame: Frame; seat: number; player: Finisher }) {
  const { match, frame, seat, player } = props;
  const held = laidOut(frame.hands[seat] ?? [], "suit");
  const moved = (frame.played?.seat ?? frame.turn) === seat;
  const drawn = moved ? lastCopyOf(held, frame.drawn) : undefined;
  const penalties = match.deals.map((deal) => deal.penalties?.[seat] ?? 0);
  const total = penalties.slice(0, frame.deal - 1).reduce((sum, one) => sum + one, 0);
  const cards = held.map(({ card }) => cardName(card)).join(", ") || t("seat.cards", { count: 0 });
  return (
    <li aria-current={moved}>
      <p>
        <span class="holder">
          <PlayerName player={{ ...player, id: null }} />
        </span>
        <small>{t(frame.opened[seat] ? "seat.opened" : "seat.notOpened")}</small>
        <span class="score">
          {t("seat.total", { total })}
          {frame.turn === null && <b> +{penalties[frame.deal - 1]}</b>}
        </span>
      </p>
      <span class="open-hand" role="img" aria-label={`${nameOf(player)}: ${cards}`}>
        {held.map(({ key, card }) => (
          <span key={key} class={key === drawn ? "fresh" : ""}>
            <CardRow cards={[card]} loose />
          </span>
        ))}
      </span>
    </li>
  );
}
