/** Finds the ends of each movement on the table, by its `data-` attributes and the piles' classes. */

import type { View } from "../../protocol/wire";
import { cardSound } from "../../ui/chime";
import { moving } from "../../ui/preferences";
import type { Air, Flight, Shown } from "./flying";
import type { Passage, Place } from "./passages";

const STAGGER_MS = 35;
// Enough to show that each player is dealt to. A copy for every card would be sixty layers.
const DEALT_TO_OTHERS = 4;
const HELD_WIDTH = 22;

const isSeat = (place: Place) => place.startsWith("seat");

function selectorOf(place: Place): string {
  const [kind, index] = place.split(":");
  if (kind === "seat") return `[data-seat="${index}"]`;
  return kind === "meld" ? `[data-drop="${place}"]` : `.${kind}`;
}

const all = (air: Air, selector: string) => [
  ...(air.layer.closest(".table")?.querySelectorAll<Shown>(selector) ?? []),
];

/** The last of these that `used` lacks, since of two twins the later one is what has come. */
function pick(cards: Shown[], used: Set<Shown>): Shown | undefined {
  const card = cards.findLast((one) => !used.has(one));
  if (card) used.add(card);
  return card;
}

const faceOf = ({ card }: Passage) => (card ? `[data-card="${card}"]` : ".back");
const stockOf = (air: Air) => all(air, ".stock .back").at(-1) ?? all(air, ".stock")[0];

/** Where another player holds their cards: a small card in the middle of their backs, or seat. */
function heldAt(air: Air, place: Place): DOMRect | undefined {
  const backs = all(air, `${selectorOf(place)} .back`);
  const box = (backs[backs.length >> 1] ?? all(air, selectorOf(place))[0])?.getBoundingClientRect();
  return box && new DOMRect(box.x + (box.width - HELD_WIDTH) / 2, box.y, HELD_WIDTH, box.height);
}

/** A meld that is scrolled out of sight takes its card at the edge of the cloth. */
function boxOf(card: Element): DOMRect {
  const box = card.getBoundingClientRect();
  const cloth = card.closest('[data-drop="felt"]')?.getBoundingClientRect();
  if (cloth) box.y = Math.max(cloth.top, Math.min(box.y, cloth.bottom - box.height));
  return box;
}

/** While the screen still shows the earlier scene. */
function departureOf(air: Air, passage: Passage, used: Set<Shown>, back?: Shown) {
  const { from } = passage;
  if (isSeat(from)) return null;
  const [place, face] = [selectorOf(from), faceOf(passage)];
  const look =
    from === "stock"
      ? (back ?? all(air, ".carried .back")[0] ?? stockOf(air))
      : (pick(all(air, `.carried ${face}`), used) ??
        pick(all(air, `${place} [aria-pressed="true"] ${face}`), used) ??
        pick(all(air, `${place} ${face}`), used));
  return look && { look, box: boxOf(look) };
}

function soundOf(passages: Passage[]) {
  const goes = (place: string) => passages.some(({ to }) => to.startsWith(place));
  return goes("discards") ? "discard" : goes("meld") ? "lay" : "draw";
}

/** To be called before the screen changes. */
export function showPassages(air: Air, passages: Passage[]): void {
  const flown = moving.peek() ? passages : [];
  const left = new Set<Shown>();
  // A drawn card goes on from wherever its back has got to, and has been heard. After a quick
  // answer the back has not even set out.
  const isReveal =
    air.launched && passages[0]?.from === "stock" && all(air, ".hand .back").length > 0;
  const back = isReveal ? all(air, ".flight .back, .hand .back").at(-1) : undefined;
  const departures = flown.map((passage) => departureOf(air, passage, left, back));
  let arrivals: (Shown | undefined)[] = [];

  function veil() {
    const used = new Set<Shown>();
    arrivals = flown.map((one) =>
      isSeat(one.to) ? undefined : pick(all(air, `${selectorOf(one.to)} ${faceOf(one)}`), used),
    );
    return arrivals;
  }

  function launch() {
    if (!isReveal) cardSound(soundOf(passages), passages.length);
    // All is measured before anything is added, so the page is laid out only once.
    const flights = flown.map((passage, at): Flight | undefined => {
      const [departure, real] = [departures[at], arrivals[at]];
      const look = real ?? departure?.look;
      const fade = isSeat(passage.from) ? "in" : isSeat(passage.to) ? "out" : undefined;
      const from = fade === "in" ? heldAt(air, passage.from) : departure?.box;
      const to = fade === "out" ? heldAt(air, passage.to) : real && boxOf(real);
      return look && from && to && { look, from, to, fade, delay: at * STAGGER_MS };
    });
    const laidOn = flown.filter(({ from, to }) => isSeat(from) && to.startsWith("meld"));
    const rings = [...new Set(laidOn.map(({ to }) => selectorOf(to)))]
      .flatMap((meld) => all(air, meld))
      .map(boxOf);
    for (const box of rings) air.glow(box);
    flights.forEach((flight, at) => {
      const real = arrivals[at];
      if (flight) air.fly(flight, real);
      else if (real) air.unveil(real);
    });
  }
  air.plan(veil, launch);
}

export function showDeal(air: Air, view: View): void {
  let hand: Shown[] = [];
  function veil() {
    if (moving.peek()) hand = all(air, ".hand [data-card]");
    return hand;
  }
  function launch() {
    cardSound("deal", view.hand.length);
    const look = stockOf(air);
    if (!look || hand.length === 0) return air.land();
    const from = look.getBoundingClientRect();
    const own = hand.map(boxOf);
    const others = view.players.map((_, seat) => seat !== view.seat && heldAt(air, `seat:${seat}`));
    own.forEach((to, at) => {
      air.fly({ look, from, to, delay: at * STAGGER_MS }, hand[at]);
    });
    others.forEach((to, seat) => {
      for (let round = 0; to && round < DEALT_TO_OTHERS; round++) {
        air.fly({ look, from, to, fade: "out", delay: (round * 4 + seat) * STAGGER_MS });
      }
    });
  }
  air.plan(veil, launch);
}
