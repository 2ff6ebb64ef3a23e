import { useEffect, useRef } from "preact/hooks";
import { CardRow } from "../cards/CardFace";
import { meldName } from "../cards/names";
import { t } from "../i18n/language";
import type { Turn } from "./turn";

// Up to this many cards, larger ones still fit a small phone without scrolling.
const MOST_LARGE_CARDS = 27;

export function Melds({ turn }: { turn: Turn }) {
  const { melds } = turn.laying.value;
  const confirmed = turn.position.value.melds;
  const roomy = confirmed.flatMap(({ cards }) => cards).length <= MOST_LARGE_CARDS;
  const area = useRef<HTMLElement>(null);

  // On a crowded table a newly staged meld would land out of sight.
  const stagedMelds = melds.length - confirmed.length;
  useEffect(() => {
    if (stagedMelds > 0) area.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [stagedMelds]);

  return (
    <section ref={area} class={`melds ${roomy ? "roomy" : ""}`} aria-label={t("table.melds")}>
      {melds.length === 0 && <p class="empty">{t("table.noMelds")}</p>}
      {melds.map(({ cards }, index) => {
        const staged = String(cards) !== String(confirmed[index]?.cards);
        const accepts = turn.placements(index).length > 0;
        return (
          <button
            key={index}
            type="button"
            class={`meld ${staged ? "staged" : ""} ${accepts ? "accepts" : ""}`}
            aria-label={t(staged ? "table.stagedMeld" : "table.meld", { cards: meldName(cards) })}
            aria-disabled={!turn.mayStage.value}
            onClick={() => turn.place(index)}
          >
            <CardRow cards={cards} />
          </button>
        );
      })}
    </section>
  );
}
