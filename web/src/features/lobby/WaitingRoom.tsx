import type { Client } from "../../connection/client";
import { invitationLink } from "../../lib/route";
import type { TableWait } from "../../protocol/wire";
import { rulesOf } from "../../rules/house-rules";
import { Marks, useWakeLock } from "../../ui";
import { Form } from "../../ui/forms";
import { HouseRulesList } from "../../ui/HouseRules";
import { Sharing } from "../../ui/Sharing";
import { Level } from "./choices";
import { Leaving } from "./Leaving";
import { lastChoices } from "./last-choices";
import { t } from "./lazy-texts";
import "./WaitingRoom.css";

/** A private table that is still filling. */
export function WaitingRoom(props: { client: Client; waiting: TableWait; hosting: boolean }) {
  const { client, waiting, hosting } = props;
  useWakeLock(); // The match starts, and its clock too, whether the phone sleeps or not.
  const seats = Array.from({ length: waiting.seats }, (_, seat) => waiting.players[seat]);
  const people = waiting.seats - waiting.computers;
  return (
    <>
      <section class="panel narrow">
        <h1>{t(waiting.rematch_of ? "match.rematch" : "private.title")}</h1>
        <p class="aside">{t("private.share")}</p>
        <output class="table-code" aria-label={t("private.code")}>
          {waiting.code}
        </output>
        <Sharing
          address={invitationLink(waiting.code)}
          text={t("private.shareText")}
          send={t("private.send")}
        />
        <ol class="joined" aria-label={t("seat.all")} aria-live="polite">
          {seats.map((player, seat) => (
            <li key={seat} class={player ? "" : "free"}>
              <bdi>{player?.name ?? t(seat < people ? "private.freeSeat" : "seat.computer")}</bdi>{" "}
              {player && <Marks player={player} />}
            </li>
          ))}
        </ol>
        <HouseRulesList rules={rulesOf(waiting.rules)} heading="h2" />
        <small>{t("private.expires", { time: waiting.expires_at })}</small>
        <Leaving client={client} label={t("private.leave")} />
      </section>
      {hosting && !client.wait.leaving.value && (
        <section class="panel narrow">
          <h2>{t("private.noWait")}</h2>
          <p class="aside">{t("private.startText")}</p>
          <Form
            submit={t("private.start")}
            action={(intent) =>
              client.seekSeat("start_table", { level: lastChoices.value.level }, intent)
            }
          >
            <Level />
          </Form>
        </section>
      )}
    </>
  );
}
