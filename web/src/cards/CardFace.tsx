import { type Card, isJoker, suitOf } from "../rules/cards";
import { standsFor } from "../rules/melds";
import { rankText } from "./names";
import { Pip } from "./Pip";

/** Only a picture: whatever holds it gives it a name. Its size comes from `--card-width`. */
export function CardFace({ card, meaning = [] }: { card: Card; meaning?: Card[] }) {
  const [meant] = meaning;
  if (isJoker(card)) {
    return (
      <span class="card joker" data-card={card} aria-hidden="true">
        <Pip of="joker" class="cap" />
        {meant && (
          <span class={`meaning ${meaning.length === 1 ? `suit-${suitOf(meant)}` : ""}`}>
            {rankText(meant)}
            {meaning.length === 1 && <Pip of={suitOf(meant)} />}
          </span>
        )}
      </span>
    );
  }
  return (
    <span class={`card suit-${suitOf(card)}`} data-card={card} aria-hidden="true">
      <span class="rank">{rankText(card)}</span>
      <Pip of={suitOf(card)} class="corner" />
      <Pip of={suitOf(card)} class="body" />
    </span>
  );
}

/** Small cards side by side. In a valid meld each joker shows what it stands for. */
export function CardRow({ cards, loose = false }: { cards: readonly Card[]; loose?: boolean }) {
  return (
    <span class="card-row">
      {cards.map((card, place) => (
        <CardFace key={place} card={card} meaning={loose ? [] : standsFor(cards, place)} />
      ))}
    </span>
  );
}
