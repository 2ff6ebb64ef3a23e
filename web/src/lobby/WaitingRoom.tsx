import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Pip } from "../cards/Pip";
import type { Client } from "../connection/client";
import { t } from "../i18n/language";
import type { QueueWait, TableWait, Waiting } from "../protocol/wire";
import { SUITS } from "../rules/cards";
import { rulesOf } from "../rules/house-rules";
import { useAttempt } from "../shell/attempt";
import { Failure } from "../shell/forms";
import { invitationLink } from "../shell/route";
import { HouseRulesList } from "./HouseRules";

export function WaitingRoom({ client, waiting }: { client: Client; waiting: Waiting }) {
  const leaving = useAttempt();
  const leave = () => leaving.run(() => client.leaveWait());
  return (
    <section class="panel narrow waiting">
      {waiting.kind === "queue" ? <InQueue waiting={waiting} /> : <AtTable waiting={waiting} />}
      <Failure attempt={leaving} />
      <button type="button" disabled={leaving.busy.value} onClick={leave}>
        {t(waiting.kind === "queue" ? "site.cancel" : "private.leave")}
      </button>
    </section>
  );
}

function InQueue({ waiting }: { waiting: QueueWait }) {
  return (
    <div class="searching" role="status">
      <div class="suits">
        {SUITS.map((suit) => (
          <Pip key={suit} of={suit} class={`suit-${suit}`} />
        ))}
      </div>
      <h1>{t("queue.waiting")}</h1>
      <p class="aside">
        {t(`queue.${waiting.game}`)} · {t("lobby.players", { count: waiting.seats })}
      </p>
    </div>
  );
}

function AtTable({ waiting }: { waiting: TableWait }) {
  const seats = Array.from({ length: waiting.seats }, (_, seat) => waiting.players[seat]);
  return (
    <>
      <h1>{t("private.title")}</h1>
      <p class="aside">{t("private.share")}</p>
      <output class="table-code" aria-label={t("private.code")}>
        {waiting.code}
      </output>
      <Link address={invitationLink(waiting.code)} />
      <ol class="joined" aria-label={t("seat.all")} aria-live="polite">
        {seats.map((player, seat) => (
          <li key={seat} class={player ? "" : "free"}>
            <bdi>{player?.name ?? t("private.freeSeat")}</bdi>
          </li>
        ))}
      </ol>
      <HouseRulesList rules={rulesOf(waiting.rules)} />
      <small>{t("private.expires", { time: waiting.expires_at })}</small>
    </>
  );
}

function Link({ address }: { address: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      copied.value = true;
    } catch {
      // Plain HTTP has no clipboard API. If the old way fails too, the link is left selected.
      copied.value = document.execCommand("copy");
    }
  }
  return (
    <div class="invitation">
      <input ref={field} type="text" readOnly value={address} aria-label={t("private.link")} />
      <button type="button" onClick={copy}>
        {t(copied.value ? "private.copied" : "private.copy")}
      </button>
    </div>
  );
}
