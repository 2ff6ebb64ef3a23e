import type { PublicView } from "../../protocol/wire";
import { penaltyOf } from "../../rules/cards";
import { laidOut } from "../../staging/hand";
import { CardRow, cardName, meldName, nameOf } from "../../ui";
import { t } from "./lazy-texts";
import "./DealHands.css";

/** How the last finished deal ended: every hand, what it cost, and the table. */
export function DealHands({ view }: { view: PublicView }) {
  const penalties = view.scores.at(-1);
  const hands = view.last_hands;
  if (!penalties || !hands) return null;
  const points = hands.map(penaltyOf);
  // Whoever opened has a meld on the table, and only going out in one turn costs more than this.
  const usual = points.map((cost, seat) =>
    view.last_melds?.some(({ owner }) => owner === seat) ? cost : 2 * cost,
  );
  const fromHand =
    view.rules.from_hand_doubles && usual.some((cost, seat) => (penalties[seat] ?? 0) > cost);
  return (
    <div class="deal-result">
      {view.ending !== "overtime" && hands.every((hand) => hand.length > 0) && (
        <p>{t("deal.exhausted")}</p>
      )}
      <ul>
        {view.players.map((player, seat) => {
          const cards = laidOut(hands[seat] ?? [], "suit").map(({ card }) => card);
          const penalty = penalties[seat] ?? 0;
          const held = points[seat] ?? 0;
          const single = fromHand ? penalty / 2 : penalty;
          return (
            <li key={seat}>
              <bdi>{nameOf(player)}</bdi>
              <b class="penalty">{penalty > 0 ? `+${penalty}` : 0}</b>
              <small>
                {cards.length === 0 && t(fromHand ? "deal.fromHand" : "deal.wentOut")}
                {cards.length > 0 && t("deal.inHand", { points: held })}
                {single > held && t("deal.doubled", { points: held })}
                {fromHand && penalty > 0 && t("deal.doubledFromHand", { points: single })}
              </small>
              <small class="total">{t("deal.total", { total: player.total })}</small>
              {cards.length > 0 && (
                <span role="img" aria-label={cards.map(cardName).join(", ")}>
                  <CardRow cards={cards} loose />
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {view.last_melds && view.last_melds.length > 0 && (
        <>
          <p class="aside">{t("deal.table")}</p>
          <div class="last-melds">
            {view.last_melds.map(({ cards }, index) => (
              <span key={index} role="img" aria-label={meldName(cards)}>
                <CardRow cards={cards} />
              </span>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
