import { useLayoutEffect, useRef } from "preact/hooks";
import type { Client } from "../../connection/client";
import type { MatchFile } from "../../protocol/wire";
import { Button, cardsSpoken, cardsText, Slot } from "../../ui";
import { captionOf } from "./captions";
import type { Cursor } from "./cursor";
import { t } from "./lazy-texts";
import "./Moves.css";

/** The deal's moves, beside the board of a wide screen. Only the present one is a stop for Tab. */
export function Moves(props: { client?: Client; match: MatchFile; cursor: Cursor; deal: number }) {
  const { client, match, cursor, deal } = props;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box || !row) return;
    if (box.contains(document.activeElement)) row.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move the page as well.
    const above = row.offsetTop - row.offsetHeight;
    const below = row.offsetTop + 2 * row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, below), above);
  }, [cursor.at]);
  return (
    <section class="moves" aria-label={t("replay.moves")}>
      <ol ref={list}>
        {cursor.frames.map(
          (frame, at) =>
            frame.deal === deal && (
              <li key={at}>
                <Button
                  label={captionOf(match, frame, cardsText)}
                  aria-description={captionOf(match, frame, cardsSpoken)}
                  aria-current={at === cursor.at}
                  tabIndex={at === cursor.at ? 0 : -1}
                  onClick={() => cursor.go(at)}
                />
                {client && frame.played && (
                  <Slot
                    name="replayMark"
                    client={client}
                    table={match.table}
                    deal={deal}
                    n={frame.played.n}
                  />
                )}
              </li>
            ),
        )}
      </ol>
      <small>{t("replay.keys")}</small>
    </section>
  );
}
