/** Only pictures: whatever holds a card gives it a name. Its size comes from `--card-width`. */

import { useMemo } from "preact/hooks";
import { type Card, isJoker, rankOf, type Suit, suitOf } from "../../rules/cards";
import { standsFor } from "../../rules/melds";
import { printedFaces } from "../preferences";
import { Figure, hasFigure } from "./Figure";
import { LETTERS, SIGNS, SPOTS } from "./shapes";
import "./cards.css";

const UPSIDE_DOWN = "rotate(180 50 70)";

/** These two are placed by their centres. */
const sign = (of: Suit | "joker", x: number, y: number, size: number, turn = 0) => (
  <path
    class={`suit-${of}`}
    d={SIGNS[of]}
    transform={`translate(${x} ${y})rotate(${turn})scale(${size / 24})translate(-12 -12)`}
  />
);
const letter = (card: Card, x: number, y: number, height: number) => (
  <path
    class="letter"
    d={LETTERS[rankOf(card)]}
    transform={`translate(${x} ${y})scale(${height / 28})translate(-10 -14)`}
  />
);

const inkOf = (card: Card) => `suit-${isJoker(card) ? "joker" : suitOf(card)}`;

interface FaceProps {
  card: Card;
  /** The next card of a meld lies over its right side. */
  covered?: boolean;
  /** What a joker stands for. */
  meaning?: Card[];
  /** It looks the same on every screen, as served HTML must. */
  ornament?: boolean;
}

export function CardFace({ card, covered, meaning = [], ornament }: FaceProps) {
  const [meant] = meaning;
  const draw = ornament || printedFaces.value ? printed : covered ? boldEdge : bold;
  return (
    <svg
      class={`card ${inkOf(card)}`}
      viewBox="0 0 100 140"
      data-card={card}
      data-meaning={meant && meaning.join(" ")}
      aria-hidden="true"
    >
      {meant ? standIn(meant, meaning.length === 1) : isJoker(card) ? jester() : draw(card)}
    </svg>
  );
}

function standIn(meant: Card, certain: boolean) {
  return (
    <>
      {sign("joker", 28, 26, 40)}
      <g class={certain ? inkOf(meant) : ""}>
        {letter(meant, 28, 72, 30)}
        {certain && sign(suitOf(meant), 28, 112, 32)}
      </g>
    </>
  );
}

const boldEdge = (card: Card) => [letter(card, 28, 32, 38), sign(suitOf(card), 28, 98, 46)];

function jester() {
  return (
    <>
      {sign("joker", 21, 21, 30)}
      <Figure of="joker" transform="translate(50 42)scale(1.45)" />
    </>
  );
}

function bold(card: Card) {
  const rank = rankOf(card);
  return (
    <>
      {letter(card, rank === "T" ? 33 : 28, 32, 40)}
      {hasFigure(rank) ? (
        <>
          {sign(suitOf(card), 74, 31, 40)}
          <Figure of={rank} transform="translate(50 59)scale(1.2)" />
        </>
      ) : (
        sign(suitOf(card), 58, 98, 64)
      )}
    </>
  );
}

function printed(card: Card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const half = (
    <>
      {hasFigure(rank) && <Figure of={rank} transform="translate(53 8)" />}
      {letter(card, 15, 18, rank === "T" ? 19 : 21)}
      {sign(suit, 15, 42, 16)}
    </>
  );
  return (
    <>
      {half}
      <g transform={UPSIDE_DOWN}>{half}</g>
      {hasFigure(rank) && <path class="sash" d="M19 67h62v6H19Z" />}
      {rank === "A" && sign(suit, 50, 70, 52)}
      {SPOTS[rank]?.map(([x, y]) => sign(suit, x, y, rank < "7" ? 23 : 19, y > 70 ? 180 : 0))}
    </>
  );
}

export function CardBack() {
  return <span class="card back" aria-hidden="true" />;
}

/** The strip of a card that shows in a row. A joker carries what it stands for. */
function Strip({ card, meaning = [] }: FaceProps) {
  const [meant] = meaning;
  const certain = meant && meaning.length === 1;
  return (
    <svg
      class={`card strip ${inkOf(card)}`}
      viewBox="0 0 60 92"
      data-card={card}
      data-meaning={meant && meaning.join(" ")}
      aria-hidden="true"
    >
      {!isJoker(card) && [letter(card, 30, 26, 32), sign(suitOf(card), 30, 68, 36)]}
      {isJoker(card) && sign("joker", 30, meant ? 24 : 46, meant ? 40 : 50)}
      {meant && (
        <g class={certain ? inkOf(meant) : ""}>
          {letter(meant, certain ? 18 : 30, 68, 26)}
          {certain && sign(suitOf(meant), 45, 68, 24)}
        </g>
      )}
    </svg>
  );
}

interface RowProps {
  cards: readonly Card[];
  loose?: boolean;
  /** The hand's cards in place of strips. Whatever holds the row makes them overlap. */
  whole?: boolean;
}

/** Cards side by side. Unless they are `loose`, they are read as a meld. */
export function CardRow({ cards, loose = false, whole = false }: RowProps) {
  const Shown = whole ? CardFace : Strip;
  // A crowded table has sixty of them, and every tap would draw them all again.
  return useMemo(
    () => (
      <span class="card-row">
        {cards.map((card, place) => (
          <Shown
            key={place}
            card={card}
            covered={place < cards.length - 1}
            meaning={loose ? [] : standsFor(cards, place)}
          />
        ))}
      </span>
    ),
    [String(cards), loose, whole],
  );
}
