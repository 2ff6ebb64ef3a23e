import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { useWakeLock } from "../ui";
import { Actions } from "./Actions";
import { Arranging } from "./Arranging";
import { DraggedCards } from "./DraggedCards";
import { Dragging } from "./dragging";
import { Hand } from "./Hand";
import { HintButton, HintNotice } from "./Hint";
import type { Hints } from "./hints";
import { LastStock } from "./LastStock";
import { Log } from "./Log";
import type { Lesson } from "./lesson";
import { Melds } from "./Melds";
import { Flights } from "./motion/Flights";
import type { MoveRecord } from "./move-record";
import { Complaint } from "./Notices";
import { OpeningMeter } from "./OpeningMeter";
import { Piles } from "./Piles";
import { Prompt } from "./Prompt";
import type { Playback } from "./playback";
import { Questions } from "./Questions";
import { quickTaps } from "./quick-taps";
import { ScoreSheet } from "./results/ScoreSheet";
import { Seats } from "./Seats";
import { type Referee, Turn } from "./turn";
import "./Table.css";

export function useTurn(referee: Referee, view: View): Turn {
  const [turn] = useState(() => new Turn(referee, view));
  useLayoutEffect(() => turn.follow(view), [turn, view]);
  return turn;
}

/** Room for the hand and the card that it will draw, so that only a confirmed lay changes it. */
function roomFor({ hand, turn, seat, step }: View, drawing: boolean) {
  const cards = hand.length + (turn === seat && step !== "draw" && !drawing ? 0 : 1);
  return {
    "--room": `${cards}`,
    "--rows-of-8": `${Math.ceil(cards / 8)}`,
    "--rows-of-6": `${Math.ceil(cards / 6)}`,
  };
}

interface Props {
  turn: Turn;
  playback: Playback;
  record: MoveRecord;
  bar: ComponentChildren;
  countdown?: ComponentChildren;
  notices?: ComponentChildren;
  hints?: Hints;
  lesson?: Lesson;
  /** In place of the prompt. */
  step?: string;
}

/** The board, the same for a match and for the tutorial. */
export function Table(props: Props) {
  const { turn, playback, record, bar, countdown, notices, hints, lesson } = props;
  const view = turn.view.value;
  const known = turn.known.value;
  const [dragging] = useState(() => new Dragging(turn));
  // What is being carried may have left the hand.
  useLayoutEffect(() => () => dragging.cancel(), [dragging, view.deal, view.hand.length]);
  useWakeLock();
  // A player who reaches for a pile has seen enough of the others' moves. That touch does no
  // more: a draw cannot be undone, and they have not yet seen the top discard.
  const hurried = useRef(false);
  const hurry = (event: Event) => {
    hurried.current = playback.behind.peek() && (event.target as Element).closest(".pile") !== null;
    if (!hurried.current) return;
    event.stopPropagation();
    playback.skip();
  };
  const swallow = (event: Event) => {
    if (hurried.current) event.stopPropagation();
    hurried.current = false;
  };
  return (
    <div
      class="table"
      data-version={view.version}
      data-settled={!turn.busy.value && !playback.behind.value && record.state.value !== "reading"}
      data-hint={lesson?.move ?? hints?.current.value?.move.type}
      onPointerDownCapture={hurry}
      onKeyDownCapture={hurry}
      onClickCapture={swallow}
    >
      {bar}
      <main {...quickTaps}>
        <Seats view={view} />
        <Melds turn={turn} dragging={dragging} />
        <OpeningMeter turn={turn} />
        <div class="side">
          <div class="records">
            <aside class="sheet" aria-label={t("score.title")}>
              <ScoreSheet view={known} latest={6} />
            </aside>
            <Log view={known} record={record} />
          </div>
          <Piles turn={turn} dragging={dragging} />
          {countdown}
        </div>
        <div class="notices">
          {notices}
          <LastStock view={view} />
          <Complaint turn={turn} />
          {hints && <HintNotice hints={hints} />}
          {lesson && (
            <p class="notice lesson" role="status">
              {lesson.text}
            </p>
          )}
        </div>
        <div
          class={`own ${view.turn === view.seat ? "to-move" : ""}`}
          style={roomFor(view, turn.drawing.value)}
        >
          <div class="guide">
            <Prompt
              turn={turn}
              step={props.step ?? lesson?.step ?? hints?.notice.value?.step?.()}
            />
            {hints && <HintButton hints={hints} />}
            <Arranging hand={turn.hand} />
          </div>
          <Hand turn={turn} dragging={dragging} pointed={lesson?.cards} />
          <Actions turn={turn} lesson={lesson} />
        </div>
      </main>
      <Flights turn={turn} playback={playback} />
      <DraggedCards dragging={dragging} />
      <Questions turn={turn} />
    </div>
  );
}
