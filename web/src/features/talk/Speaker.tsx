import type { Signal } from "@preact/signals";
import { TurnFooter } from "../../board/results/TurnFooter";
import { isLive } from "../../connection/tables";
import type { Line } from "../../protocol/wire";
import { Button, Dialog, Slot, type TalkProps } from "../../ui";
import { Settling } from "../../ui/Settling";
import { conversationOf } from "./conversation";
import { speakerOf, wordsOf } from "./Lines";
import { t } from "./lazy-texts";
import { setMuted } from "./muting";

/** What can be done about whoever said the chosen line. */
export function Speaker({ chosen, ...props }: TalkProps & { chosen: Signal<Line | null> }) {
  const { client, about } = props;
  const line = chosen.value;
  if (!line) return null;

  function close() {
    chosen.value = null;
    // They may have been blocked.
    conversationOf(props).refresh();
  }

  const mute = () => {
    setMuted(line.player, true);
    close();
  };
  return (
    <Dialog title={speakerOf(line)} onClose={close}>
      <blockquote class="quoted-line">
        <bdi>{wordsOf(line)}</bdi>
      </blockquote>
      <Settling on={line.line}>
        <Button label={t("talk.mute")} onClick={mute} />
      </Settling>
      <Slot name="speaker" client={client} line={line} />
      {typeof about !== "string" && isLive(about) && (
        <TurnFooter clock={client.clock} view={about} onClose={close} quiet={t("talk.toPlay")} />
      )}
    </Dialog>
  );
}
