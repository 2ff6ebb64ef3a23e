import { useLayoutEffect, useRef } from "preact/hooks";
import { listOf, t } from "../i18n/language";
import type { RecentMove, View } from "../protocol/wire";
import { cardsSpoken, cardsText, nameOf } from "../ui";
import { phrasesOf } from "./move-phrases";
import "./Log.css";

const MOST_MOVES = 80;
const MOST_SPOKEN = 12;

/** One sentence for each turn. A view holds only the last round, so earlier ones are kept here. */
export function Log({ view }: { view: View }) {
  const moves = useRef<RecentMove[]>([]);
  const heardBefore = useRef(view.recent.at(-1)?.n ?? 0);
  const known = moves.current.at(-1)?.n ?? 0;
  moves.current = [...moves.current, ...view.recent.filter(({ n }) => n > known)].slice(
    -MOST_MOVES,
  );

  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [moves.current.at(-1)]);

  const latest = moves.current.filter(({ n }) => n > heardBefore.current).slice(-MOST_SPOKEN);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={box} class="log" aria-label={t("log.title")} tabIndex={0}>
        {turnsOf(moves.current.filter(({ deal }) => deal === view.deal)).map((turn) => (
          <p key={turn[0].n}>
            <bdi>{nameOf(view.players[turn[0].seat])}</bdi>{" "}
            {listOf(turn.flatMap((entry) => phrasesOf(entry, cardsText)))}
            {turn.some(({ timeout }) => timeout) && ` ${t("log.timeout")}`}
          </p>
        ))}
      </section>
      {/* A line above grows with its turn, and would be read out again from its start. */}
      <div class="spoken" role="log">
        {latest.map((entry) => (
          <p key={entry.n}>
            {`${nameOf(view.players[entry.seat])} ${listOf(phrasesOf(entry, cardsSpoken))}.`}
          </p>
        ))}
      </div>
    </>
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
