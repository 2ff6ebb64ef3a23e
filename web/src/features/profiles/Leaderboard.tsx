import { useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import type { Player } from "../../protocol/wire";
import { Choice, Page, PlayerName, Tabs } from "../../ui";
import { More, usePages, useReader } from "../../ui/reading";
import type { ReaderProps } from "../feature";
import { AsOf, dated } from "./AsOf";
import { t } from "./lazy-texts";
import "./tables.css";

const KINDS = ["human", "bot"] as const;

export function Leaderboard({ client, player }: ReaderProps) {
  const kind = useSignal<Player["kind"]>("human");
  const refreshes = useSignal(0);
  return (
    <Page title={t("tabs.leaderboard")}>
      <Tabs player={player} />
      <section class="panel column">
        <h1>{t("tabs.leaderboard")}</h1>
        {player && !player.guest && (
          <p class="aside">
            {t(player.provisional ? "leaders.notYet" : "leaders.you", {
              rating: String(player.rating),
              count: player.rated_matches,
            })}{" "}
            {!player.provisional && <StillNeeded client={client} player={player.id} />}
          </p>
        )}
        <Choice
          label={t("leaders.of")}
          value={kind.value}
          options={KINDS}
          text={(one) => t(`leaders.${one}`)}
          onChange={(one) => (kind.value = one)}
        />
        <Leaders
          key={`${kind.value} ${refreshes.value}`}
          client={client}
          kind={kind.value}
          me={player?.id}
          refresh={() => refreshes.value++}
        />
      </section>
    </Page>
  );
}

function StillNeeded({ client, player }: { client: Client; player: string }) {
  const reader = useReader(client);
  const [profile] = usePages(() => reader.read("get_profile", { player })).pages;
  const count = profile?.opponents_needed;
  return count ? t("leaders.needs", { count }) : null;
}

interface LeadersProps {
  client: Client;
  kind: Player["kind"];
  me?: string;
  refresh(): void;
}

function Leaders({ client, kind, me, refresh }: LeadersProps) {
  const reader = useReader(client);
  const reading = usePages((after) =>
    dated(client, reader.read("get_leaderboard", { kind, after })),
  );
  const [first] = reading.pages;
  // A player whose rating fell between two pages comes in both.
  const leaders = new Map(
    reading.pages.flatMap((page) => page.players).map((one) => [one.player.id, one]),
  );
  return (
    <>
      {first && <AsOf at={first.at} refresh={refresh} />}
      {leaders.size === 0 && !reading.unfinished && <p>{t("leaders.empty", { kind })}</p>}
      {leaders.size > 0 && (
        <table class="ledger leaders">
          <thead>
            <tr>
              <th scope="col">
                <span aria-hidden="true">#</span>
                <span class="spoken">{t("leaders.place")}</span>
              </th>
              <th scope="col">{t("name.label")}</th>
              <th scope="col">{t("profile.matches")}</th>
              <th scope="col">{t("rating.title")}</th>
            </tr>
          </thead>
          <tbody>
            {[...leaders.values()].map(({ rank, player }) => (
              <tr key={player.id} aria-current={player.id === me}>
                <td>{t("match.place", { place: rank })}</td>
                <th scope="row">
                  <PlayerName player={player} />
                </th>
                <td>{player.rated_matches}</td>
                <td>{player.rating}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <More of={reading} label={t("leaders.more")} />
    </>
  );
}
