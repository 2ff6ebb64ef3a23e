/** All that talk adds to other screens, fetched as one file. */
import { useSignal } from "@preact/signals";
import type { Line } from "../../protocol/wire";
import type { TalkProps } from "../../ui";
import { AmongNotices, Opener } from "./AtTable";
import { AFTERWARDS, Composer, IN_PLAY } from "./Composer";
import { useConversation } from "./conversation";
import { Lines } from "./Lines";
import { t } from "./lazy-texts";
import { Speaker } from "./Speaker";
import "./Talk.css";

export function Part({ client, about, name }: TalkProps & { name?: string }) {
  if (name === "unreadTalk") return <Unread client={client} about={about} />;
  if (typeof about !== "string") {
    if (name === "tableBar") return <Opener client={client} view={about} />;
    if (name === "tableNotes") return <AmongNotices client={client} view={about} />;
    if (name === "matchResult") {
      return about.ending ? (
        <div class="talk">
          <OnPage client={client} about={about} />
        </div>
      ) : null;
    }
  }
  return (
    <section class="panel talk" aria-label={t("talk.title")}>
      <h2>{t("talk.title")}</h2>
      <p class="aside">{t("talk.kept")}</p>
      <OnPage client={client} about={about} />
    </section>
  );
}

function Unread(props: TalkProps) {
  const count = useConversation(props).unread.value.length;
  return count > 0 ? (
    <small>
      <b>{t("talk.new", { count })}</b>
    </small>
  ) : null;
}

function OnPage(props: TalkProps) {
  const { client, about } = props;
  const talk = useConversation(props);
  const chosen = useSignal<Line | null>(null);
  const isRoom = typeof about === "string";
  const withText = isRoom || about.allows.includes("text");
  const forNow = withText ? [] : IN_PLAY;
  return (
    <>
      <Lines talk={talk} me={client.player.value?.id} onChoose={(line) => (chosen.value = line)} />
      <Composer
        talk={talk}
        phrases={isRoom || !about.ending ? forNow : AFTERWARDS}
        withText={withText}
      />
      <Speaker {...props} chosen={chosen} />
    </>
  );
}
