import { effect, untracked } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { storedInBrowser } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { prepareCardSounds } from "../../ui/chime";
import type { Playback } from "../playback";
import type { Turn } from "../turn";
import { Air } from "./flying";
import { showDeal, showPassages } from "./movements";
import { passagesBetween, type Scene } from "./passages";
import "./Flights.css";

/** The last match whose first deal this browser has shown, so that a reload does not deal again. */
const dealtAt = storedInBrowser<string>("dealtAt");
// A player who acts must see the cards as they are, and a new size moves every place.
const LANDINGS = ["pointerdown", "keydown", "resize"];

function sceneOf(turn: Turn): Scene {
  const view = turn.view.value;
  const { lifted, from } = turn.draft.value;
  const { hand, melds } = turn.laying.value;
  return {
    view,
    hand: turn.drawing.value ? [...hand, null] : hand,
    melds,
    discards: lifted && !from ? view.discards.slice(0, -1) : view.discards,
    bottom: from ? null : view.bottom,
  };
}

const isJustDealt = ({ turns, players, melds }: View) =>
  turns < players.length && melds.length === 0 && !document.hidden;

/** Moves and sounds the cards of the table that it stands in. */
export function Flights({ turn, playback }: { turn: Turn; playback: Playback }) {
  const layer = useRef<HTMLDivElement>(null);
  useEffect(prepareCardSounds, []);
  useLayoutEffect(() => {
    const air = new Air(layer.current as HTMLElement);
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of LANDINGS)
      addEventListener(type, () => air.land(), { signal, capture: true });

    let scene = untracked(() => sceneOf(turn));
    const deal = () => isJustDealt(scene.view) && showDeal(air, scene.view);
    // The last deal's result covers the table, and the new cards come when it is closed.
    function dealWhenInSight() {
      const dialog = document.querySelector("dialog[open]");
      if (dialog) dialog.addEventListener("close", deal, { once: true, signal });
      else deal();
    }
    if (scene.view.deal === 1 && dealtAt.read() !== scene.view.table) {
      dealtAt.write(scene.view.table);
      deal();
    }

    // An effect runs ahead of the render, while each card is still at the place that it leaves.
    const stop = effect(() => {
      const before = scene;
      scene = sceneOf(turn);
      const isNews = scene.view.recent !== before.view.recent;
      if (document.hidden || (isNews && !playback.watched)) return air.land();
      if (scene.view.deal > before.view.deal) return air.plan(() => [], dealWhenInSight);
      const passages = passagesBetween(before, scene);
      if (passages.length > 0) showPassages(air, passages);
    });
    return () => {
      stop();
      listening.abort();
      air.land();
    };
  }, [turn, playback]);
  return <div ref={layer} class="flights" aria-hidden="true" />;
}
