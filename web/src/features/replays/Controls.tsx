import type { ComponentChildren } from "preact";
import type { MatchFile } from "../../protocol/wire";
import { cardsSpoken, cardsText } from "../../ui";
import { captionOf } from "./captions";
import type { Cursor } from "./cursor";
import type { Frame } from "./frames";
import { t } from "./lazy-texts";
import "./Controls.css";

// Drawn pointing forwards, and mirrored for the way back.
const ARROWS = { step: "M8 5v14l11-7Z", leap: "M5 5v14l10-7ZM16 5h3v14h-3Z" };

interface Props {
  match: MatchFile;
  cursor: Cursor;
  frame: Frame;
  children?: ComponentChildren;
}

export function Controls({ match, cursor, frame, children }: Props) {
  const { frames, at } = cursor;
  const last = frames.length - 1;
  const starts = frames.flatMap(({ played }, place) => (played ? [] : [place]));
  const start = starts[frame.deal - 1] ?? 0;
  const moves = (starts[frame.deal] ?? frames.length) - start - 1;
  const button = (kind: keyof typeof ARROWS, by: 1 | -1) => {
    const label = t(`replay.${kind}${by > 0 ? "On" : "Back"}`);
    return (
      <button
        type="button"
        class={`${kind} ${by < 0 ? "backwards" : ""}`}
        aria-label={label}
        title={label}
        aria-disabled={at === (by > 0 ? last : 0)}
        onClick={() => cursor[kind](by)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ARROWS[kind]} />
        </svg>
      </button>
    );
  };
  return (
    <div class="controls">
      <div class="remarks">{children}</div>
      <p class="told" aria-hidden="true">
        {captionOf(match, frame, cardsText)}
      </p>
      <p class="spoken" role="status">
        {captionOf(match, frame, cardsSpoken)}
      </p>
      <input
        type="range"
        max={last}
        value={at}
        aria-label={t("replay.slider")}
        aria-valuetext={t("replay.position", { deal: frame.deal, move: at - start, moves })}
        onInput={(event) => cursor.go(event.currentTarget.valueAsNumber)}
      />
      {button("leap", -1)}
      {button("step", -1)}
      <select
        aria-label={t("score.deal")}
        value={start}
        onChange={(event) => cursor.go(Number(event.currentTarget.value))}
      >
        {starts.map((place, deal) => (
          <option key={place} value={place}>
            {t("table.deal", { deal: deal + 1 })}
          </option>
        ))}
      </select>
      {button("step", 1)}
      {button("leap", 1)}
    </div>
  );
}
