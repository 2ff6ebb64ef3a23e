/** The ways in: from a match's menu or result, from a line of talk, from another's profile, and from one's own. */

import { useSignal } from "@preact/signals";
import { TurnFooter } from "../../board/results/TurnFooter";
import { isLive } from "../../connection/tables";
import {
  Button,
  Dialog,
  nameOf,
  type ProfileProps,
  type SpeakerProps,
  type TableProps,
} from "../../ui";
import { Blocked } from "./Blocked";
import { t } from "./lazy-texts";
import { Measures, type Other } from "./Measures";
import "./Conduct.css";

export function Conduct(props: TableProps | ProfileProps | SpeakerProps) {
  if ("line" in props) return <AboutLine {...props} />;
  return "view" in props ? <AtTable {...props} /> : <OnProfile {...props} />;
}

function AboutLine({ client, line: { player, name, room, table, line } }: SpeakerProps) {
  const other = { id: player, name, kind: "human" } as const;
  return <Measures client={client} other={other} where={{ room, table, line }} />;
}

function AtTable({ client, view }: TableProps) {
  const opener = useSignal<HTMLElement | null>(null);
  const chosen = useSignal<Other | null>(null);
  const others = view.players.flatMap(({ id, ...player }, seat) =>
    id && !player.deleted && seat !== view.seat ? [{ ...player, id }] : [],
  );
  if (others.length === 0) return null;
  const other = others.length === 1 ? others[0] : chosen.value;
  function close() {
    opener.value = chosen.value = null;
  }
  function backToPlay() {
    const menu = opener.value?.closest("dialog");
    close();
    menu?.close();
  }
  return (
    <>
      <Button
        label={t("conduct.open")}
        class={isLive(view) ? "" : "link"}
        onClick={(event) => (opener.value = event.currentTarget)}
      />
      {opener.value && (
        <Dialog title={other ? nameOf(other) : t("conduct.whom")} onClose={close}>
          {other ? (
            <Measures key={other.id} client={client} other={other} where={{ table: view.table }} />
          ) : (
            others.map((one) => (
              <Button key={one.id} label={nameOf(one)} onClick={() => (chosen.value = one)} />
            ))
          )}
          {isLive(view) && (
            <TurnFooter
              clock={client.clock}
              view={view}
              onClose={backToPlay}
              quiet={t("conduct.toPlay")}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

function OnProfile({ client, me, profile: { player, owner } }: ProfileProps) {
  const isOpen = useSignal(false);
  if (!me || owner?.id === me.id) return null;
  const isOwn = player.id === me.id;
  return (
    <>
      <Button
        label={t(isOwn ? "conduct.blocked" : "conduct.open")}
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && (
        <Dialog
          title={isOwn ? t("conduct.blocked") : nameOf(player)}
          onClose={() => (isOpen.value = false)}
        >
          {isOwn ? <Blocked client={client} /> : <Measures client={client} other={player} />}
        </Dialog>
      )}
    </>
  );
}
