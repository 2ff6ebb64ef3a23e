/** Talk during play. It takes its room among the notices, so it never lies over a card. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Line } from "../../protocol/wire";
import { Button, type TableProps } from "../../ui";
import { Composer, IN_PLAY } from "./Composer";
import { conversationOf, useConversation } from "./conversation";
import { Lines, Said } from "./Lines";
import { t } from "./lazy-texts";
import { isMuted } from "./muting";
import { Speaker } from "./Speaker";

const BUBBLE = "M4 5h16v11H10l-4 4v-4H4Z";
const SHOWN_MS = 8_000;

export function Opener({ client, view }: TableProps) {
  const { isOpen, unread } = conversationOf({ client, about: view });
  const isUnread = unread.value.length > 0;
  return (
    <button
      type="button"
      class={`talk-opener ${isUnread ? "unread" : ""}`}
      aria-label={t(isUnread ? "talk.unread" : "talk.title")}
      aria-expanded={isOpen.value}
      onClick={() => (isOpen.value = !isOpen.value)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={BUBBLE} />
      </svg>
    </button>
  );
}

export function AmongNotices({ client, view }: TableProps) {
  const talk = useConversation({ client, about: view });
  const { isOpen, fresh, draft } = talk;
  const chosen = useSignal<Line | null>(null);
  const me = client.player.value?.id;
  const close = () => (isOpen.value = false);

  const line = fresh.value;
  useEffect(() => {
    const timer = setTimeout(() => (fresh.value = null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [line]);

  // The melds get their room back for the player's turn, unless a message is half written.
  const isToMove = view.turn === view.seat;
  useEffect(() => {
    if (isToMove && !draft.peek()) close();
  }, [isToMove]);

  const onChoose = (one: Line) => (chosen.value = one);
  return (
    <>
      {isOpen.value ? (
        <section class="table-talk" aria-label={t("talk.title")}>
          <Lines talk={talk} me={me} onChoose={onChoose} />
          <Composer
            talk={talk}
            phrases={IN_PLAY}
            withText={view.allows.includes("text")}
            onSaid={close}
          />
          <Button label="×" class="close" aria-label={t("talk.close")} onClick={close} />
        </section>
      ) : (
        line &&
        !isMuted(line.player) && (
          <div class="passing-line" role="status">
            <Said line={line} isOwn={line.player === me} onChoose={onChoose} />
          </div>
        )
      )}
      {chosen.value && (
        <div class="talk-dialog">
          <Speaker client={client} about={view} chosen={chosen} />
        </div>
      )}
    </>
  );
}
