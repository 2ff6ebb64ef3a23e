import { useState } from "preact/hooks";
import { usePolling } from "../../connection/polling";
import type { Standing } from "../../protocol/wire";
import { t } from "./lazy-texts";
import { Name } from "./Name";
import type { TournamentProps } from "./polling";
import { podiumOf } from "./situation";
import "./Podium.css";

const MOST_NAMES = 4;

/** Asks for the top of the standings itself, as their list may be on any page. */
export function Podium({ client, tournament: { id } }: TournamentProps) {
  const [standings, setStandings] = useState<Standing[]>([]);
  usePolling(client, { every: null, about: id }, async () => {
    const reply = await client.request("get_tournament", { tournament: id });
    setStandings(reply.tournament.standings);
  });
  return (
    <ol class="podium" aria-label={t("podium.title")}>
      {podiumOf({ standings }).map(({ place, holders }) => (
        <li key={place} class={`place-${place}`}>
          <p class="step">
            <b>{t("match.place", { place })}</b>
            <span>{t("podium.points", { points: holders[0]?.points ?? 0 })}</span>
            {holders.length > 1 && <span>{t("podium.shared")}</span>}
          </p>
          <p class="holders">
            {holders.slice(0, MOST_NAMES).map((one) => (
              <span key={one.player}>
                <Name of={one} />
              </span>
            ))}
            {holders.length > MOST_NAMES && <small>{t("podium.others")}</small>}
          </p>
        </li>
      ))}
    </ol>
  );
}
