import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import type { Intent } from "../../connection/intent";
import { go, roomPath } from "../../lib/route";
import type { Player } from "../../protocol/wire";
import { CLASSIC } from "../../rules/house-rules";
import { Button, Dialog, Form, Link, Pip, Slot } from "../../ui";
import { AccountOffer } from "../../ui/AccountOffer";
import { isUnnamed } from "../../ui/guests";
import { FoldedRules } from "../../ui/HouseRules";
import { changedRules } from "../../ui/rule-presets";
import { explain } from "./explain";
import { Nickname, RoomName } from "./fields";
import { t } from "./lazy-texts";
import { useOwnRooms } from "./own-rooms";

export function OwnRooms({ client }: { client: Client }) {
  const rooms = useOwnRooms(client);
  if (rooms.length === 0) return null;
  return (
    <nav class="own-rooms" aria-label={t("room.own")}>
      {rooms.map(({ id, name, members, filling }) => (
        <Link key={id} to={roomPath(id)}>
          <span>
            <bdi>{name}</bdi>
            <small>
              {filling > 0 ? <b>{t("room.filling")}</b> : t("room.size", { count: members })}
            </small>
            <Slot name="unreadTalk" client={client} about={id} />
          </span>
          <span class="button primary">{t("room.enter")}</span>
        </Link>
      ))}
    </nav>
  );
}

export function NewRoom({ client }: { client: Client }) {
  const isOpen = useSignal(false);
  const player = client.player.value;
  return (
    <section class="panel" aria-label={t("room.title")}>
      <h2>
        <Pip of="joker" />
        {t("room.title")}
      </h2>
      <p class="aside">{t("room.text")}</p>
      <Button label={t("room.new")} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={t("room.new")} onClose={() => (isOpen.value = false)}>
          {player && !player.guest ? (
            <Founding client={client} player={player} />
          ) : (
            <AccountOffer why={t("room.needsAccount")} />
          )}
        </Dialog>
      )}
    </section>
  );
}

function Founding({ client, player }: { client: Client; player: Player }) {
  const name = useSignal("");
  const nickname = useSignal(isUnnamed(player) ? "" : player.name);
  const rules = useSignal(CLASSIC);

  async function create(intent: Intent) {
    const fields = { name: name.value, nickname: nickname.value, rules: changedRules(rules.value) };
    go(roomPath((await client.request("create_room", fields, intent)).room.id));
  }

  return (
    <Form class="long" submit={t("room.create")} action={create} explain={explain}>
      <RoomName value={name} />
      <Nickname value={nickname} />
      <FoldedRules rules={rules.value} onChange={(changed) => (rules.value = changed)} />
    </Form>
  );
}
