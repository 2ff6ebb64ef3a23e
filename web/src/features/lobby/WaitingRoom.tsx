import type { Client } from "../../connection/client";
import type { Fields } from "../../connection/connection";
import type { Intent } from "../../connection/intent";
import { invitationLink, roomPath } from "../../lib/route";
import type { TableWait } from "../../protocol/wire";
import { rulesOf } from "../../rules/house-rules";
import { bareNameOf, LinkButton, Marks, Slot, useWakeLock } from "../../ui";
import { Form } from "../../ui/forms";
import { HouseRulesList } from "../../ui/HouseRules";
import { Settling } from "../../ui/Settling";
import { Sharing } from "../../ui/Sharing";
import { Level } from "./choices";
import { Leaving } from "./Leaving";
import { lastChoices } from "./last-choices";
import { t } from "./lazy-texts";
import "./WaitingRoom.css";

/** A private table that is still filling. */
export function WaitingRoom(props: { client: Client; waiting: TableWait; mayStart: boolean }) {
  const { client, waiting, mayStart } = props;
  useWakeLock(); // The match starts, and its clock too, whether the phone sleeps or not.
  const seats = Array.from({ length: waiting.seats }, (_, seat) => waiting.players[seat]);
  const people = waiting.seats - waiting.computers;
  const present = waiting.players.length + waiting.computers;
  const start = (how: Fields<"start_table">, intent: Intent) =>
    client.seekSeat("start_table", how, intent);
  return (
    <>
      <section class="panel narrow">
        <h1>
          {t(
            waiting.rematch_of
              ? "match.rematch"
              : waiting.room
                ? "private.ofRoom"
                : "private.title",
          )}
        </h1>
        {waiting.room ? <p class="aside">{t("private.called")}</p> : <Code code={waiting.code} />}
        <ol class="joined" aria-label={t("seat.all")} aria-live="polite">
          {seats.map((player, seat) => (
            <li key={seat} class={player ? "" : "free"}>
              <bdi>
                {player
                  ? bareNameOf(player)
                  : t(seat < people ? "private.freeSeat" : "seat.computer")}
              </bdi>{" "}
              {player && <Marks player={player} />}
            </li>
          ))}
        </ol>
        {mayStart && present > 1 && !client.wait.leaving.value && (
          <Settling on={present}>
            <Form
              submit={t("private.startFewer", { count: present })}
              action={(intent) => start({ computers: false }, intent)}
            />
          </Settling>
        )}
        <HouseRulesList rules={rulesOf(waiting.rules)} heading="h2" />
        <small>{t("private.expires", { time: waiting.expires_at })}</small>
        <Leaving client={client} label={t("private.leave")} />
        {waiting.room && <LinkButton to={roomPath(waiting.room)} label={t("private.toRoom")} />}
      </section>
      {mayStart && !client.wait.leaving.value && (
        <section class="panel narrow">
          <h2>{t("private.noWait")}</h2>
          <p class="aside">{t("private.startText")}</p>
          <Form
            submit={t("private.start")}
            action={(intent) => start({ level: lastChoices.value.level }, intent)}
          >
            <Level />
          </Form>
        </section>
      )}
      {waiting.room && (
        <div class="narrow">
          <Slot name="talk" client={client} about={waiting.room} />
        </div>
      )}
    </>
  );
}

function Code({ code }: { code: string }) {
  return (
    <>
      <p class="aside">{t("private.share")}</p>
      <output class="table-code" aria-label={t("private.code")}>
        {code}
      </output>
      <Sharing
        address={invitationLink(code)}
        text={t("private.shareText")}
        send={t("private.send")}
      />
    </>
  );
}
