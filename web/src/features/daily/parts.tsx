/** The daily deal's page, and what it adds to other screens, fetched as one file. */

import type { Client } from "../../connection/client";
import type { Daily, View } from "../../protocol/wire";
import { Link, Page, Pip, Slot, Tabs } from "../../ui";
import type { ReaderProps } from "../feature";
import { t } from "./lazy-texts";
import { Play } from "./Play";
import { Figures, Share, Spread, Standings } from "./Results";
import { dayText, useToday } from "./today";

export function DailyPage({ client, session, player }: ReaderProps) {
  const today = useToday(client);
  return (
    <Page title={t("daily.title")}>
      <Tabs player={player} />
      <section class="panel column">
        <h1>{t("daily.title")}</h1>
        <p class="aside">{today ? dayText(today.day) : t("site.loading")}</p>
        {today?.go?.is_over ? <Figures today={today} /> : <p>{t("daily.text")}</p>}
        {today && !today.go?.is_over && today.streak > 0 && <p>{stateOf(today)}</p>}
        {today?.yesterday && <p>{t("daily.yesterday", { ...today.yesterday })}</p>}
        {!today?.go && <Slot name="beforeMatch" client={client} />}
        <Play client={client} today={today} session={session} />
        <small>{t("daily.friendly")}</small>
      </section>
      {today && (
        <section class="panel column" aria-label={t("daily.today")}>
          <h2>{t("daily.today")}</h2>
          <p class="aside">{t("daily.players", { count: today.players })}</p>
          <Spread today={today} />
          {today.standings[0] && <Standings rows={today.standings} me={player?.id} />}
          <small>{t("daily.listed")}</small>
        </section>
      )}
    </Page>
  );
}

export function Part({ client, room, view }: { client: Client; room?: string; view?: View }) {
  const today = useToday(client, room);
  if (view)
    return today?.go?.table === view.table && today.go.is_over ? <AfterGo today={today} /> : null;
  return (
    <section class="panel" aria-label={t("daily.title")}>
      <h2>
        <Pip of="C" />
        {t("daily.title")}
      </h2>
      <p class="aside">{stateOf(today)}</p>
      {today?.yesterday && <p>{t("daily.yesterday", { ...today.yesterday })}</p>}
      {today?.room?.[0] && <Standings rows={today.room} me={client.player.value?.id} />}
      <Play client={client} today={today} />
      {client.player.value && <Link to="/daily">{t("daily.standings")}</Link>}
    </section>
  );
}

export const Resigning = () => <p>{t("daily.resigning")}</p>;

function AfterGo({ today }: { today: Daily }) {
  return (
    <>
      <h2>{t("daily.title")}</h2>
      <Figures today={today} />
      <Spread today={today} />
      <Share today={today} />
      <Link to="/daily">{t("daily.standings")}</Link>
    </>
  );
}

function stateOf(today: Daily | null): string {
  if (today?.you) return t("daily.done", { place: today.you.place, players: today.players });
  if (today?.go) return t(today.go.is_over ? "daily.tomorrow" : "daily.untilMidnight");
  return today?.streak ? t("daily.keepStreak", { count: today.streak }) : t("daily.brief");
}
