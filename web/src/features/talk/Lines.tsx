import { useLayoutEffect, useRef } from "preact/hooks";
import { minuteOf } from "../../i18n/dates";
import { locale } from "../../i18n/language";
import type { Line } from "../../protocol/wire";
import { ActionButton, Button, Failure, nameOf, useAttempt } from "../../ui";
import type { Conversation } from "./conversation";
import { t } from "./lazy-texts";
import { setMuted } from "./muting";
import { noteSeen } from "./seen";

export const speakerOf = ({ name, guest }: Line): string => nameOf({ name, guest, kind: "human" });

export const wordsOf = ({ text, phrase }: Line): string =>
  text ?? (phrase ? t(`talk.phrase.${phrase}`) : "");

function timeOf(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return isToday ? new Date(at).toLocaleTimeString(locale(), { timeStyle: "short" }) : minuteOf(at);
}

interface LineProps {
  line: Line;
  isOwn: boolean;
  onChoose(line: Line): void;
}

export function Said({ line, isOwn, onChoose }: LineProps) {
  return (
    <div class={`said ${isOwn ? "mine" : ""}`}>
      <p>
        <bdi class="speaker">{speakerOf(line)}</bdi> <small>{timeOf(line.at)}</small>{" "}
        <bdi class="words">{wordsOf(line)}</bdi>
      </p>
      {!isOwn && (
        <Button
          label="⋯"
          class="close"
          aria-label={t("talk.about", { name: speakerOf(line) })}
          onClick={() => onChoose(line)}
        />
      )}
    </div>
  );
}

/** It keeps to the newest line, unless the reader has scrolled away from that. */
export function Lines(props: { talk: Conversation; me?: string; onChoose(line: Line): void }) {
  const { talk, me, onChoose } = props;
  const attempt = useAttempt();
  const box = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const lines = talk.lines.value;
  const last = lines.at(-1);
  useLayoutEffect(() => {
    if (follows.current || last?.player === me) box.current?.scrollTo(0, box.current.scrollHeight);
    if (last) noteSeen(talk.id, last.line);
  }, [last?.line]);

  function scrolled({ currentTarget: list }: { currentTarget: HTMLElement }) {
    follows.current = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  }

  return (
    <div
      ref={box}
      class="lines"
      role="log"
      aria-label={t("talk.title")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={scrolled}
    >
      {talk.earlier.value && (
        <ActionButton
          attempt={attempt}
          label={t("talk.earlier")}
          class="link"
          act={() => talk.readEarlier()}
        />
      )}
      <Failure attempt={attempt} />
      {lines.map((line) => (
        <Said key={line.line} line={line} isOwn={line.player === me} onChoose={onChoose} />
      ))}
      {talk.mutedHere.value.map((line) => (
        <Button
          key={line.player}
          label={t("talk.unmute", { name: speakerOf(line) })}
          class="link"
          onClick={() => setMuted(line.player, false)}
        />
      ))}
    </div>
  );
}
