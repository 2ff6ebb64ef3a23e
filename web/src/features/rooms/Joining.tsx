import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Intent } from "../../connection/intent";
import { destination } from "../../lib/followed-link";
import { go, path } from "../../lib/route";
import { Button, Form, LinkButton, Message, Page, useAttempt } from "../../ui";
import { isUnnamed } from "../../ui/guests";
import { isMissing, More, usePages, useReader } from "../../ui/reading";
import type { ReaderProps } from "../feature";
import { explain, isNotFound } from "./explain";
import { Nickname } from "./fields";
import { handedOn } from "./followed-room";
import { t } from "./lazy-texts";
import { RoomPage } from "./RoomPage";

/** What a visitor asked to be called. The page is drawn anew once they are a guest. */
let asked: { code: string; nickname: string } | null = null;

/** A room's link: its page for a member, and the way in for anybody else. */
export function Joining(props: ReaderProps) {
  const { client, player, id: code } = props;
  const [joined, setJoined] = useState(
    player && handedOn.room?.code === code ? handedOn.room.id : null,
  );
  return joined ? (
    <RoomPage client={client} id={joined} />
  ) : (
    <AtDoor {...props} onJoined={setJoined} />
  );
}

type DoorProps = ReaderProps & { onJoined(room: string): void };

function AtDoor(props: DoorProps) {
  const { client, id: code, onJoined } = props;
  const reader = useReader(client);
  const reading = usePages(async () => ({
    ...(await reader.read("get_room_link", { code })),
    next: null,
  }));
  const [found] = reading.pages;
  useLayoutEffect(() => {
    if (found?.yours) onJoined(found.yours);
  }, [found]);

  if (isMissing(reading)) {
    return (
      <Message title={t("room.deadLink")} text={t("room.deadLinkText")}>
        <LinkButton to="/play" label={t("match.leave")} primary />
      </Message>
    );
  }
  return (
    <Page title={found?.name}>
      {found && !found.yours ? (
        <section class="panel narrow">
          <p class="notice">{t("room.invited")}</p>
          <h1>
            <bdi>{found.name}</bdi>
          </h1>
          <p class="aside">{t("room.size", { count: found.members })}</p>
          <Asking {...props} />
        </section>
      ) : (
        <More of={reading} />
      )}
    </Page>
  );
}

function Asking({ client, session, player, id: code, onJoined }: DoorProps) {
  const given = player && asked?.code === code ? asked.nickname : null;
  const nickname = useSignal(given ?? (player && !isUnnamed(player) ? player.name : ""));
  const attempt = useAttempt();

  function toEntrance(address: string) {
    destination.write(path.peek());
    go(address);
  }

  async function join(intent: Intent) {
    if (!player) {
      asked = { code, nickname: nickname.value };
      return session.welcomesGuests() ? session.becomeGuest() : toEntrance("/sign-up");
    }
    const { room } = await client.request("join_room", { code, nickname: nickname.value }, intent);
    // A replay shows names, not nicknames.
    if (player.guest && isUnnamed(player))
      await client.setName(nickname.value, intent).catch(() => undefined);
    handedOn.room = room;
    onJoined(room.id);
  }

  useLayoutEffect(() => {
    if (given === null) return;
    asked = null;
    void attempt.run(join);
  }, []);

  const why = (error: unknown) => (isNotFound(error) ? t("room.deadLinkText") : explain(error));
  return (
    <>
      <Form submit={t("room.join")} action={join} attempt={attempt} explain={why}>
        <Nickname value={nickname} />
      </Form>
      <small>{t("room.lostPhone")}</small>
      {(!player || player.guest) && (
        <Button label={t("room.signIn")} onClick={() => toEntrance("/sign-in")} />
      )}
    </>
  );
}
