import type { BotTokenReply } from "../../protocol/wire";
import { Button, Dialog } from "../../ui";
import { Copyable } from "../../ui/Copyable";
import { t } from "./lazy-texts";

/** The one sight of a token. It is kept nowhere, not even in this browser. */
export function Token({ issued, onClose }: { issued: BotTokenReply; onClose(): void }) {
  const command = `ZOLIK_TOKEN=${issued.token} zolik bot expert --server ${location.origin}`;
  return (
    <Dialog title={t("token.title", { name: issued.player.name })} onClose={onClose}>
      <p class="notice">{t("token.once")}</p>
      <Copyable label={t("token.label")} text={issued.token} />
      <p>{t("token.run")}</p>
      <Copyable label={t("token.command")} text={command} lines={4} />
      <Button label={t("token.done")} class="primary" onClick={onClose} />
    </Dialog>
  );
}
