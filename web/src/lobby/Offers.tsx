/** The three ways to a table. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Client } from "../connection/client";
import { Refused } from "../connection/connection";
import { failureText } from "../i18n/failures";
import { t } from "../i18n/language";
import { CLASSIC } from "../rules/house-rules";
import { Dialog } from "../shell/Dialog";
import { Checkbox, Choice, Field, Form } from "../shell/forms";
import { HouseRulesFields } from "./HouseRules";

const GAMES = ["classic", "quick"] as const;
const LEVELS = ["easy", "normal", "expert"] as const;

interface Props {
  client: Client;
}

export function QueueOffer({ client }: Props) {
  const game = useSignal<(typeof GAMES)[number]>("classic");
  const seats = useSignal(2);
  const join = () => client.joinQueue({ game: game.value, seats: seats.value });
  return (
    <Offer kind="queue">
      <Form submit={t("queue.join")} action={join}>
        <Seats value={seats} />
        <Choice
          label={t("queue.game")}
          value={game}
          options={GAMES}
          text={(one) => t(`queue.${one}`)}
        />
        <small>{t(`queue.${game.value}Text`, { deals: seats.value === 3 ? 3 : 4 })}</small>
      </Form>
    </Offer>
  );
}

export function PracticeOffer({ client }: Props) {
  const level = useSignal<(typeof LEVELS)[number]>("normal");
  const seats = useSignal(2);
  const clock = useSignal(false);
  const start = () =>
    client.practice({
      seats: seats.value,
      level: level.value,
      rules: clock.value ? {} : { step_seconds: null },
    });
  return (
    <Offer kind="practice">
      <Form submit={t("practice.start")} action={start}>
        <Seats value={seats} />
        <Choice
          label={t("practice.level")}
          value={level}
          options={LEVELS}
          text={(one) => t(`practice.${one}`)}
        />
        <Checkbox
          label={t("practice.clock")}
          checked={clock.value}
          onChange={(on) => (clock.value = on)}
        />
      </Form>
    </Offer>
  );
}

export function PrivateOffer({ client }: Props) {
  const code = useSignal("");
  const creating = useSignal(false);
  const seats = useSignal(2);
  const rules = useSignal(CLASSIC);
  const close = () => (creating.value = false);
  const create = () => client.createTable(seats.value, rules.value).then(close);
  const join = () => client.joinTable(code.value.trim());
  return (
    <Offer kind="private">
      <button type="button" onClick={() => (creating.value = true)}>
        {t("private.new")}
      </button>
      <Form class="join" submit={t("private.join")} action={join} explain={joinFailureText}>
        <Field label={t("private.code")} value={code} name="table" autocomplete="off" />
      </Form>
      {creating.value && (
        <Dialog title={t("private.title")} onClose={close}>
          <Form submit={t("private.create")} action={create}>
            <Seats value={seats} />
            <HouseRulesFields rules={rules} />
          </Form>
        </Dialog>
      )}
    </Offer>
  );
}

export function joinFailureText(error: unknown): string {
  const code = error instanceof Refused && error.refusal.code;
  return code === "not_found" || code === "bad_request" ? t("private.unknown") : failureText(error);
}

function Offer(props: { kind: "queue" | "practice" | "private"; children: ComponentChildren }) {
  return (
    <section class="panel" aria-label={t(`${props.kind}.title`)}>
      <h2>{t(`${props.kind}.title`)}</h2>
      <p class="aside">{t(`${props.kind}.text`)}</p>
      {props.children}
    </section>
  );
}

function Seats({ value }: { value: Signal<number> }) {
  return <Choice label={t("lobby.seats")} value={value} options={[2, 3, 4]} />;
}
