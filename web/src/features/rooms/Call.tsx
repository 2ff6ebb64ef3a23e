import { useEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import { usePolling } from "../../connection/polling";
import { usePushes } from "../../connection/pushes";
import { roomPath } from "../../lib/route";
import type { CalledPush } from "../../protocol/wire";
import { Button, chime, Link, LinkButton, useTitleAlert } from "../../ui";
import { isNotFound } from "./explain";
import { t } from "./lazy-texts";
import { useOwnRooms } from "./own-rooms";

const EVERY_MS = 30_000;

let chimedFor = "";

/** A call to a room's table, for as long as that has a free seat. */
export function Call({ client, isBrief }: { client: Client; isBrief?: boolean }) {
  const call = client.call.value;
  const waiting = client.wait.current.value;
  const isAnswered = waiting?.kind === "table" && waiting.code === call?.code;
  useEffect(() => {
    if (isAnswered) client.call.value = null;
  }, [isAnswered]);
  if (!call || isAnswered || client.tables.seated.value) return null;
  return <Ringing key={call.code} client={client} call={call} isBrief={isBrief} />;
}

/** A call is pushed once, so a phone that slept learns of the table from the list of rooms. */
export function MissedCall({ client }: { client: Client }) {
  const room = useOwnRooms(client).find(({ filling }) => filling > 0);
  if (!room || client.wait.current.value?.kind === "table") return null;
  return (
    <p class="note" role="status">
      {t("room.missedCall", { name: room.name })}{" "}
      <Link to={roomPath(room.id)}>{t("room.enter")}</Link>
    </p>
  );
}

function Ringing({
  client,
  call,
  isBrief,
}: {
  client: Client;
  call: CalledPush;
  isBrief?: boolean;
}) {
  function hangUp() {
    if (client.call.peek() === call) client.call.value = null;
  }

  async function check() {
    try {
      const { room } = await client.request("get_room", { room: call.room });
      if (!room.filling.some(({ code }) => code === call.code)) hangUp();
    } catch (error) {
      if (isNotFound(error)) hangUp();
    }
  }

  usePolling(client, { about: call.code, every: EVERY_MS }, check);
  usePushes(client, (push) => push.type === "room_changed" && push.room === call.room && check());
  useEffect(() => {
    if (chimedFor !== call.code) chime("turn");
    chimedFor = call.code;
  }, []);
  const text = t("room.called", { nickname: call.nickname, name: call.name });
  useTitleAlert(`● ${text}`);

  const to = `/join/${call.code}`;
  if (isBrief) {
    return (
      <p class="note" role="alert">
        {text} <Link to={to}>{t("room.sit")}</Link>
      </p>
    );
  }
  return (
    <p class="notice reminder call">
      <span role="alert">{text}</span>
      <LinkButton to={to} label={t("room.sit")} primary />
      <Button label="×" class="close" aria-label={t("notice.close")} onClick={hangUp} />
    </p>
  );
}
