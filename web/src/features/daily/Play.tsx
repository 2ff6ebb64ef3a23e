import { useLayoutEffect } from "preact/hooks";
import type { Client } from "../../connection/client";
import type { Intent } from "../../connection/intent";
import type { Session } from "../../connection/session";
import { go, tablePath } from "../../lib/route";
import type { Daily } from "../../protocol/wire";
import { ActionButton, Button, Failure, LinkButton, useAttempt } from "../../ui";
import { becomePlayer } from "../../ui/as-player";
import { t } from "./lazy-texts";

/** Outlives the page, which is drawn anew once a visitor is a guest. */
let wantsToPlay = false;

/** The way to today's go: to start it, to go on with it, or to its result. */
export function Play(props: { client: Client; today: Daily | null; session?: Session }) {
  const { client, today, session } = props;
  const attempt = useAttempt();
  const isPlayer = client.player.value !== null;
  async function play(intent: Intent) {
    go(tablePath((await client.request("play_daily", {}, intent)).view.table));
  }
  useLayoutEffect(() => {
    if (isPlayer && wantsToPlay) void attempt.run(play);
    wantsToPlay = false;
  }, []);
  function enter(session: Session) {
    wantsToPlay = session.welcomesGuests();
    becomePlayer(session);
  }

  if (today?.go?.is_over) {
    return <LinkButton to={tablePath(today.go.table)} label={t("daily.result")} />;
  }
  const label = t(today?.go ? "daily.resume" : "daily.play");
  if (isPlayer) {
    return (
      <>
        <Failure attempt={attempt} />
        <ActionButton attempt={attempt} act={play} label={label} class="primary" />
      </>
    );
  }
  if (!session) return <LinkButton to="/daily" label={t("daily.about")} />;
  return <Button label={label} class="primary" onClick={() => enter(session)} />;
}
