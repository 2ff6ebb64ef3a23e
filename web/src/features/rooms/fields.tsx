import type { Signal } from "@preact/signals";
import { NAME_LENGTH } from "../../protocol/limits";
import { Field } from "../../ui";
import { TITLE_LENGTH } from "./explain";
import { t } from "./lazy-texts";

export const Nickname = ({ value }: { value: Signal<string> }) => (
  <Field
    label={t("room.nickname")}
    hint={t("room.nicknameHint")}
    value={value}
    name="nickname"
    autocomplete="nickname"
    minLength={NAME_LENGTH.min}
    maxLength={NAME_LENGTH.max}
  />
);

export const RoomName = ({ value }: { value: Signal<string> }) => (
  <Field
    label={t("room.name")}
    value={value}
    name="room"
    autocomplete="off"
    minLength={TITLE_LENGTH.min}
    maxLength={TITLE_LENGTH.max}
  />
);
