/** What the host can do about one member. */
import { useSignal } from "@preact/signals";
import type { Intent } from "../../connection/intent";
import type { Member } from "../../protocol/wire";
import { Button, Dialog } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import { Settling } from "../../ui/Settling";
import { t } from "./lazy-texts";
import type { ChangingProps } from "./room-props";

type Deed = "remove" | "handOver" | "move";

export function Members({ client, room, take, onClose }: ChangingProps & { onClose(): void }) {
  const chosen = useSignal<string | null>(null);
  const deed = useSignal<Deed | null>(null);
  const heir = useSignal<Member | null>(null);
  const others = room.members.filter(({ player }) => player !== room.host);
  const member = others.find(({ player }) => player === chosen.value);
  const buttonsFor = (members: Member[], choose: (member: Member) => unknown) =>
    members.map((one) => (
      <Button key={one.player} label={one.nickname} onClick={() => choose(one)} />
    ));

  if (!member) {
    return (
      <Dialog title={t("room.do.members")} onClose={onClose}>
        <p>{t(others.length > 0 ? "room.whom" : "room.nobodyElse")}</p>
        <Settling on="member">
          {buttonsFor(others, ({ player }) => (chosen.value = player))}
        </Settling>
      </Dialog>
    );
  }

  const { player, nickname } = member;
  const heirs = others.filter((one) => one !== member).reverse();
  if (deed.value === null) {
    const deeds: Deed[] =
      member.guest && heirs.length > 0 ? ["move", "handOver", "remove"] : ["handOver", "remove"];
    return (
      <Dialog title={nickname} onClose={onClose}>
        <Settling on="deed">
          {deeds.map((each) => (
            <Button key={each} label={t(`room.do.${each}`)} onClick={() => (deed.value = each)} />
          ))}
        </Settling>
      </Dialog>
    );
  }
  if (deed.value === "move" && !heir.value) {
    return (
      <Dialog title={t("room.do.move")} onClose={onClose}>
        <p>{t("room.moveTo", { nickname })}</p>
        <Settling on="heir">{buttonsFor(heirs, (one) => (heir.value = one))}</Settling>
      </Dialog>
    );
  }

  const here = { room: room.id };
  const actions = {
    remove: (intent: Intent) => client.request("remove_member", { ...here, player }, intent),
    handOver: (intent: Intent) => client.request("change_room", { ...here, host: player }, intent),
    move: (intent: Intent) =>
      client.request("move_member", { ...here, player, to: heir.value?.player ?? "" }, intent),
  };
  const act = actions[deed.value];
  return (
    <Confirmation
      title={`${t(`room.do.${deed.value}`)}?`}
      text={t(`room.ask.${deed.value}`, { nickname, heir: heir.value?.nickname ?? "" })}
      submit={t(`room.do.${deed.value}`)}
      keep={t("room.keep.member")}
      action={(intent) => act(intent).then(take)}
      onClose={onClose}
    />
  );
}
