import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import type { Meld } from "../protocol/wire";
import { bareNameOf, nameOf, preferences, roomy } from "../ui";
import type { Dragging } from "./dragging";
import { facesOf } from "./faces";
import { MeldButton } from "./MeldButton";
import { fits, largeSize, normalSize } from "./meld-size";
import { OutOfSight } from "./OutOfSight";
import { useRovingFocus } from "./roving-focus";
import type { Turn } from "./turn";
import "./Melds.css";

/** At most what large cards add to the hand's height. On a tall phone `Table.css` gives them a row more. */
const lostToHand = () => innerHeight * (innerWidth < 480 && innerHeight >= 740 ? 0.2 : 0.06);

function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const room = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) room.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [room]);
  return [ref, room.value] as const;
}

/** The meld that was last laid or added to. */
function useNewest(melds: readonly Meld[]): number {
  const seen = useRef({ melds: [] as readonly Meld[], newest: 0 }).current;
  melds.forEach(({ cards }, at) => {
    if (String(cards) !== String(seen.melds[at]?.cards)) seen.newest = at;
  });
  seen.melds = melds;
  return Math.min(seen.newest, melds.length - 1);
}

export function Melds({ turn, dragging }: { turn: Turn; dragging: Dragging }) {
  const { melds } = turn.laying.value;
  const { players, seat } = turn.view.value;
  const faces = facesOf(players);
  const owners = players.map((player, at) => ({
    face: faces[at],
    owner: at === seat ? t("seat.you") : bareNameOf(player),
    laidBy: at === seat ? t("table.laidByYou") : t("table.laidBy", { name: nameOf(player) }),
  }));
  const confirmed = turn.position.value.melds;
  const roving = useRovingFocus<HTMLDivElement>();
  const box = roving.ref;
  const over = dragging.over.value;

  const [felt, room] = useRoom();
  const area = { ...room, roomy: roomy.value };
  const lengths = melds.map(({ cards }) => cards.length);
  const size = preferences.value.largeCards
    ? largeSize(lengths, area, lostToHand())
    : normalSize(lengths, area);
  const scrolls = room.width > 0 && !fits(lengths, area, size);
  const layout = [room.width, room.height, size.width, lengths].join();

  const bringIn = (at: number) => {
    if (scrolls) box.current?.children[at]?.scrollIntoView({ block: "nearest" });
  };
  const newest = useNewest(melds);
  useEffect(() => bringIn(newest), [newest, layout]);
  // A meld that accepts the selection comes first, since a dragging finger cannot scroll.
  const firstLit = turn.fits.value.findIndex((ways) => ways.length > 0);
  useEffect(() => bringIn(firstLit), [firstLit, layout]);

  const invites = over === "felt" && turn.placements("new").length > 0;
  return (
    <div ref={felt} class="felt">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard melds by its button */}
      <div
        class={`melds ${invites ? "over" : ""}`}
        role="toolbar"
        aria-label={t("table.melds")}
        data-drop="felt"
        style={{
          "--row-card-width": `${size.width}px`,
          "--row-height": `${size.height}px`,
          "--step": `${size.step}px`,
          "--caption": `${size.caption}px`,
          columnGap: `${size.gap}px`,
        }}
        {...roving}
        onClick={(event) => (event.target as Element).closest("button") || turn.tapCloth()}
      >
        {melds.length === 0 && <p class="empty">{t("table.noMelds")}</p>}
        {melds.map(({ cards, owner }, index) => {
          const ways = turn.fits.value[index] ?? [];
          return (
            <MeldButton
              key={index}
              turn={turn}
              index={index}
              cards={cards.join(" ")}
              whole={size.whole}
              staged={String(cards) !== String(confirmed[index]?.cards)}
              accepts={ways.length > 0}
              swaps={ways.some(({ kind }) => kind === "swap")}
              over={over === `meld:${index}`}
              {...(owners[owner] as (typeof owners)[number])}
            />
          );
        })}
      </div>
      {scrolls && <OutOfSight box={box} layout={layout} />}
    </div>
  );
}
