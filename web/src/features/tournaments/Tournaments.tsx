import { useState } from "preact/hooks";
import type { TournamentSummary } from "../../protocol/wire";
import { Button, Link, LinkButton, Page, Tabs } from "../../ui";
import type { ReaderProps } from "../feature";
import { Cancelled } from "./Cancelled";
import { comingOf, othersOf, useCalendar } from "./calendar";
import { Listing } from "./Listing";
import { type Key, t } from "./lazy-texts";
import { Outdated } from "./Outdated";
import { isOver } from "./situation";
import "./Tournaments.css";

export function Tournaments({ client, player }: ReaderProps) {
  const [pages, setPages] = useState(1);
  const calendar = useCalendar(client, pages);
  const group = (title: Key, tournaments: TournamentSummary[]) =>
    calendar &&
    tournaments.length > 0 && (
      <section class="panel" aria-label={t(title)}>
        <h2>{t(title)}</h2>
        <Listing tournaments={tournaments} entered={calendar.entered} you={player?.id} />
      </section>
    );
  const past = calendar?.yours.filter(isOver).sort((a, b) => b.starts_at - a.starts_at);
  return (
    <Page title={t("tournaments.title")}>
      <Tabs player={player} />
      <div class="tournaments stack">
        <header>
          <h1>{t("tournaments.title")}</h1>
          <LinkButton to="/tournaments/new" label={t("tournaments.new")} primary />
        </header>
        {calendar?.outdated && <Outdated since={calendar.at} />}
        {calendar && player && <Cancelled calendar={calendar} you={player.id} />}
        {!calendar && <p role="status">{t("site.loading")}</p>}
        {calendar && group("tournaments.yours", comingOf(calendar))}
        {calendar && group("tournaments.listed", othersOf(calendar))}
        {calendar?.more && (
          <Button label={t("tournaments.more")} onClick={() => setPages(pages + 1)} />
        )}
        {calendar?.listed.length === 0 && <p class="panel">{t("tournaments.none")}</p>}
        {group("tournaments.past", past ?? [])}
        <Link to="/faq#tournaments">{t("tournament.how")}</Link>
      </div>
    </Page>
  );
}
