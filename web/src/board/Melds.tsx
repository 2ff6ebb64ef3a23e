import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/language";
import { CardRow, meldName, preferences } from "../ui";
import type { Dragging } from "./dragging";
import { type Area, cardWidthFor } from "./meld-size";
import { useRovingFocus } from "./roving-focus";
import type { Turn } from "./turn";
import "./Melds.css";

export function Melds({ turn, dragging }: { turn: Turn; dragging: Dragging }) {
  const { melds } = turn.laying.value;
  const confirmed = turn.position.value.melds;
  const roving = useRovingFocus<HTMLDivElement>();
  const box = roving.ref;
  const area = useSignal<Area>({ width: 0, height: 0 });
  const over = dragging.over.value;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) area.value = entry.contentRect;
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [area, box]);

  // Where the melds scroll, a newly staged one would land out of sight.
  const stagedMelds = melds.length - confirmed.length;
  useEffect(() => {
    if (stagedMelds > 0) box.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [stagedMelds, box]);

  // A meld that accepts the selection may be out of sight too, and a dragging finger cannot scroll.
  const firstLit = turn.fits.value.findIndex((ways) => ways.length > 0);
  useEffect(() => {
    box.current?.children[firstLit]?.scrollIntoView({ block: "nearest" });
  }, [firstLit, box]);

  const scale = preferences.value.largeCards ? 1.3 : 1;
  const most = Math.round(Math.min(Math.max(area.value.width / 16, 34), 52) * scale);
  const lengths = melds.map(({ cards }) => cards.length);
  const width = cardWidthFor(lengths, area.value, Math.round(20 * scale), most);
  const invites = over === "felt" && turn.placements("new").length > 0;

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard melds by its button
    <div
      class={`melds ${invites ? "over" : ""}`}
      role="toolbar"
      aria-label={t("table.melds")}
      data-drop="felt"
      style={{ "--row-card-width": `${width}px` }}
      {...roving}
      onClick={(event) => (event.target as Element).closest("button") || turn.tapCloth()}
    >
      {melds.length === 0 && <p class="empty">{t("table.noMelds")}</p>}
      {melds.map(({ cards }, index) => {
        const staged = String(cards) !== String(confirmed[index]?.cards);
        const ways = turn.fits.value[index] ?? [];
        const swaps = ways.some(({ kind }) => kind === "swap");
        const classes = [
          staged && "staged",
          ways[0] && "accepts",
          swaps && "swaps",
          over === `meld:${index}` && "over",
        ];
        const name = t(staged ? "table.stagedMeld" : "table.meld", { cards: meldName(cards) });
        return (
          <button
            key={index}
            type="button"
            class={["meld", ...classes].filter(Boolean).join(" ")}
            data-drop={`meld:${index}`}
            aria-label={ways[0] ? `${name}. ${t(swaps ? "table.swaps" : "table.accepts")}` : name}
            onClick={() => turn.place(index)}
          >
            <CardRow cards={cards} />
          </button>
        );
      })}
    </div>
  );
}
