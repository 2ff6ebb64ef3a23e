import { useLayoutEffect, useRef } from "preact/hooks";
import { cardsText } from "../cards/names";
import { listOf, t } from "../i18n/language";
import type { Play, RecentMove, View } from "../protocol/wire";
import { cardsOf } from "../rules/laying";
import { nameOf } from "./players";

const MOST_MOVES = 80;

/** One sentence for each turn. A view holds only the last round, so earlier ones are kept here. */
export function Log({ view }: { view: View }) {
  const moves = useRef<RecentMove[]>([]);
  const known = moves.current.at(-1)?.n ?? 0;
  moves.current = [...moves.current, ...view.recent.filter(({ n }) => n > known)].slice(
    -MOST_MOVES,
  );

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={box} class="log" role="log" aria-label={t("log.title")} tabIndex={0}>
      {turnsOf(moves.current.filter(({ deal }) => deal === view.deal)).map((turn) => (
        <p key={turn[0].n}>
          <bdi>{nameOf(view.players[turn[0].seat])}</bdi> {listOf(turn.flatMap(deedsOf))}
          {turn.some(({ timeout }) => timeout) && ` ${t("log.timeout")}`}
        </p>
      ))}
    </div>
  );
}

function turnsOf(moves: RecentMove[]): [RecentMove, ...RecentMove[]][] {
  const turns: [RecentMove, ...RecentMove[]][] = [];
  for (const entry of moves) {
    const open = turns.at(-1);
    if (open?.[0].seat === entry.seat && open.at(-1)?.move.type !== "discard") open.push(entry);
    else turns.push([entry]);
  }
  return turns;
}

function deedsOf({ move, card }: RecentMove): string[] {
  if (move.type === "draw") return [t("log.draw")];
  if (move.type === "discard") return [t("log.discard", { cards: cardsText([move.card]) })];
  // Plays of one kind in a row share their verb.
  const groups: { type: Play["type"]; cards: string[] }[] = [];
  for (const play of move.plays) {
    if (groups.at(-1)?.type !== play.type) groups.push({ type: play.type, cards: [] });
    groups.at(-1)?.cards.push(cardsText(cardsOf(play)));
  }
  const plays = groups.map(({ type, cards }) => t(`log.${type}`, { cards: cards.join(", ") }));
  return card ? [t("log.take", { cards: cardsText([card]) }), ...plays] : plays;
}
