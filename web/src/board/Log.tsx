import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listOf, t } from "../i18n/language";
import type { LoggedMove, View } from "../protocol/wire";
import { cardsSpoken, cardsText, nameOf } from "../ui";
import { creditOf, phrasesOf, stretchesOf } from "./move-phrases";
import { lastMoveOf, type MoveRecord } from "./move-record";
import "./Log.css";

const MOST_SPOKEN = 12;

/** The whole deal: a sentence for each turn, and another if the clock or the computer took over. */
export function Log({ view, record }: { view: View; record: MoveRecord }) {
  const moves = record.dealUpTo(view);
  const cutter = view.players[view.cut_joker ?? -1];
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollTo(0, 0), [moves.length, moves.at(-1)?.n]);

  // Only what views bring is read out: moves that fill a gap would come out of order.
  const heard = useRef({ upTo: lastMoveOf(view), moves: [] as LoggedMove[] }).current;
  const news = view.recent.filter(({ n }) => n > heard.upTo);
  heard.moves = [...heard.moves, ...news].slice(-MOST_SPOKEN);
  heard.upTo = news.at(-1)?.n ?? heard.upTo;

  const sentence = (stretch: LoggedMove[], spell: typeof cardsText) =>
    [
      listOf(stretch.flatMap((entry) => phrasesOf(entry, spell))),
      ...stretch.slice(-1).map(creditOf),
    ]
      .join(" ")
      .trim();
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={box} class="log" aria-label={t("log.title")} tabIndex={0}>
        {(moves.length > 0 || cutter) && (
          <div>
            {cutter && (
              <p>
                <bdi>{nameOf(cutter)}</bdi> {t("log.cut")}
              </p>
            )}
            {stretchesOf(moves).map((stretch) => (
              <Fragment key={stretch[0].n}>
                {!record.follows(stretch[0]) && <p class="gap">{t("log.gap")}</p>}
                <p>
                  <bdi>{nameOf(view.players[stretch[0].seat])}</bdi> {sentence(stretch, cardsText)}
                </p>
              </Fragment>
            ))}
          </div>
        )}
      </section>
      {/* A line above grows with its turn, and would be read out again from its start. */}
      <div class="spoken" role="log">
        {heard.moves.map((entry) => (
          <p key={entry.n}>
            {`${nameOf(view.players[entry.seat])} ${sentence([entry], cardsSpoken)}.`}
          </p>
        ))}
      </div>
    </>
  );
}
