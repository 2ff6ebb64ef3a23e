import { useSignal } from "@preact/signals";
import type { Intent } from "../../connection/intent";
import { go } from "../../lib/route";
import { rulesOf } from "../../rules/house-rules";
import { Button, Dialog, Form } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import { HouseRulesFields } from "../../ui/HouseRules";
import { changedRules } from "../../ui/rule-presets";
import { explain } from "./explain";
import { Nickname, RoomName } from "./fields";
import { t } from "./lazy-texts";
import { Members } from "./Members";
import { type ChangingProps, nicknameIn } from "./room-props";

const FOR_HOST = ["change", "members", "link", "restart"] as const;
const FOR_ALL = ["rename", "leave"] as const;

type Step = (typeof FOR_HOST)[number] | (typeof FOR_ALL)[number];
type DialogProps = ChangingProps & { onClose(): void };

export function RoomSettings(props: ChangingProps) {
  const { client, room, take } = props;
  const chosen = useSignal<Step | null>(null);
  const steps: readonly Step[] =
    room.host === client.player.value?.id ? [...FOR_HOST, ...FOR_ALL] : FOR_ALL;
  const step = chosen.value && steps.includes(chosen.value) ? chosen.value : null;
  const onClose = () => (chosen.value = null);
  const here = { room: room.id };

  const grave = {
    link: (intent: Intent) => client.request("replace_room_link", here, intent).then(take),
    restart: (intent: Intent) => client.request("restart_score", here, intent).then(take),
    leave: (intent: Intent) => client.request("leave_room", here, intent).then(() => go("/play")),
  };

  return (
    <section class="panel" aria-label={t("room.settings")}>
      <h2>{t("room.settings")}</h2>
      {steps.map((each) => (
        <Button key={each} label={t(`room.do.${each}`)} onClick={() => (chosen.value = each)} />
      ))}
      {step === "change" && <Changing {...props} onClose={onClose} />}
      {step === "members" && <Members {...props} onClose={onClose} />}
      {step === "rename" && <Renaming {...props} onClose={onClose} />}
      {(step === "link" || step === "restart" || step === "leave") && (
        <Confirmation
          title={`${t(`room.do.${step}`)}?`}
          text={t(
            step === "leave" && room.members.length === 1 ? "room.ask.last" : `room.ask.${step}`,
          )}
          submit={t(`room.do.${step}`)}
          keep={t(`room.keep.${step}`)}
          action={grave[step]}
          onClose={onClose}
        />
      )}
    </section>
  );
}

function Changing({ client, room, take, onClose }: DialogProps) {
  const name = useSignal(room.name);
  const rules = useSignal(rulesOf(room.rules));
  const save = (intent: Intent) =>
    client
      .request(
        "change_room",
        { room: room.id, name: name.value, rules: changedRules(rules.value) },
        intent,
      )
      .then(take)
      .then(onClose);
  return (
    <Dialog title={t("room.do.change")} onClose={onClose}>
      <Form class="long" submit={t("room.save")} action={save} explain={explain}>
        <RoomName value={name} />
        <HouseRulesFields rules={rules.value} onChange={(changed) => (rules.value = changed)} />
      </Form>
    </Dialog>
  );
}

function Renaming({ client, room, take, onClose }: DialogProps) {
  const nickname = useSignal(nicknameIn(room, client.player.value?.id ?? null) ?? "");
  const save = (intent: Intent) =>
    client
      .request("set_nickname", { room: room.id, nickname: nickname.value }, intent)
      .then(take)
      .then(onClose);
  return (
    <Dialog title={t("room.do.rename")} onClose={onClose}>
      <Form submit={t("room.save")} action={save} explain={explain}>
        <Nickname value={nickname} />
      </Form>
    </Dialog>
  );
}
