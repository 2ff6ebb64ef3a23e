/** The operator's notice, and that no new match starts. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Client } from "../../connection/client";
import { useTimeLeft } from "../../connection/time-left";
import { language } from "../../i18n/language";
import { storedInTab } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { t } from "./lazy-texts";
import "./Bulletin.css";

const readAtTable = storedInTab<string>("bulletin");

export function Bulletin({ client, view }: { client: Client; view?: View }) {
  const { notice, maintenance } = client.bulletin.value;
  const isOver = useTimeLeft(client.clock, notice?.until ?? 0, 60_000) === 0 && !!notice?.until;
  const words = !isOver && ((language.value === "en" && notice?.english) || notice?.text);
  const lines = [words, maintenance && t("bulletin.draining")].filter((line) => !!line);
  if (lines.length === 0) return null;
  const paragraphs = lines.map((line, at) => (
    <p key={at}>
      <bdi>{line}</bdi>
    </p>
  ));
  if (view) {
    const edition = `${notice?.at} ${maintenance}`;
    return (
      <AtTable key={edition} edition={edition} first={`${lines[0]}`}>
        {paragraphs}
      </AtTable>
    );
  }
  return (
    <div class="notice bulletin" role="status">
      <b>{t("bulletin.title")}</b>
      {paragraphs}
    </div>
  );
}

interface AtTableProps {
  edition: string;
  first: string;
  children: ComponentChildren;
}

/** One line, so that it takes little of the cloth. It goes once it has been opened and read. */
function AtTable({ edition, first, children }: AtTableProps) {
  const state = useSignal(readAtTable.read() === edition ? "read" : "new");
  function close() {
    readAtTable.write(edition);
    state.value = "read";
  }
  if (state.value === "read") return null;
  return (
    <div class="note bulletin-line" role="status">
      {state.value === "open" && children}
      <button type="button" onClick={state.value === "open" ? close : () => (state.value = "open")}>
        <b>{t(state.value === "open" ? "surprise.close" : "bulletin.short")}</b>{" "}
        {state.value === "new" && <bdi>{first}</bdi>}
      </button>
    </div>
  );
}
