import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import type { Intent } from "../../connection/intent";
import { dayOf } from "../../i18n/dates";
import type { Block } from "../../protocol/wire";
import { Button, Failure, nameOf, PlayerName, useAttempt } from "../../ui";
import { More, usePages, useReader } from "../../ui/reading";
import { explain } from "./explain";
import { t } from "./lazy-texts";

/** The people whom the player blocks. */
export function Blocked({ client }: { client: Client }) {
  const reader = useReader(client);
  const reading = usePages((after) => reader.read("list_blocks", { after }));
  const blocks = reading.pages.flatMap((page) => page.blocks);
  const isEmpty = blocks.length === 0 && !reading.unfinished;
  return (
    <>
      <p>{t(isEmpty ? "conduct.nobody" : "conduct.blockedText")}</p>
      {blocks.length > 0 && (
        <ul class="blocked-players">
          {blocks.map((block) => (
            <Row key={block.player.id} client={client} block={block} />
          ))}
        </ul>
      )}
      <More of={reading} label={t("conduct.more")} />
    </>
  );
}

/** It stays once it is unblocked, so that a second tap cannot land on the next one. */
function Row({ client, block: { player, since } }: { client: Client; block: Block }) {
  const attempt = useAttempt();
  const isLifted = useSignal(false);
  async function unblock(intent: Intent) {
    await client.request("unblock", { player: player.id }, intent);
    isLifted.value = true;
  }
  return (
    <li>
      <span>
        <PlayerName player={player} />
        <small role="status">
          {isLifted.value ? t("conduct.lifted") : t("conduct.since", { day: dayOf(since) })}
        </small>
      </span>
      <Button
        label={t("conduct.unblock")}
        aria-label={`${t("conduct.unblock")}: ${nameOf(player)}`}
        aria-disabled={attempt.busy.value || isLifted.value}
        onClick={() => isLifted.value || attempt.run(unblock)}
      />
      <Failure attempt={attempt} explain={explain} />
    </li>
  );
}
