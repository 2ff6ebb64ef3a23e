import { matchPath } from "../../lib/route";
import type { RoundTable } from "../../protocol/wire";
import { Choice, Link } from "../../ui";
import { t } from "./lazy-texts";
import { Name } from "./Name";
import { Outdated } from "./Outdated";
import { Pager } from "./Pager";
import type { RoundPage } from "./polling";
import "./Rounds.css";

interface Props {
  latest: number;
  round: number;
  shown: RoundPage | null;
  /** The id of the player who is looking. */
  you?: string;
  turnTo(round: number, offset: number): void;
}

export function Rounds({ latest, round, shown, you, turnTo }: Props) {
  // A table to which nobody came has no players.
  const others =
    shown?.tables.filter(({ number, players }) => number !== shown.yours?.number && players[0]) ??
    [];
  return (
    <section class="panel rounds" aria-label={t("rounds.title")}>
      <h2>
        {t("rounds.title")} {latest === 1 && <small>{t("round.title", { round })}</small>}
      </h2>
      {latest > 1 && (
        <Choice
          label={t("rounds.round")}
          value={round}
          options={Array.from({ length: latest }, (_, at) => at + 1)}
          onChange={(one) => turnTo(one, 0)}
        />
      )}
      {!shown && <p class="aside">{t("site.loading")}</p>}
      {shown?.outdated && <Outdated since={shown.at} />}
      <ul class="round-tables">
        {[...(shown?.yours ? [shown.yours] : []), ...others].map((table) => (
          <TableCard key={table.number} table={table} you={you} />
        ))}
      </ul>
      {shown && (
        <Pager
          label={t("rounds.pages")}
          offset={shown.offset}
          count={shown.count}
          turnTo={(offset) => turnTo(round, offset)}
        />
      )}
    </section>
  );
}

function TableCard({ table, you }: { table: RoundTable; you?: string }) {
  const { number, status } = table;
  const title = status === "bye" ? t("rounds.bye") : t("rounds.table", { number });
  const players = [...table.players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <li class={players.some(({ player }) => player === you) ? "yours" : ""}>
      <header>
        <h3>{title}</h3>
        {(status === "waiting" || status === "playing") && <small>{t(`rounds.${status}`)}</small>}
        {status === "finished" && table.table && (
          <Link to={matchPath(table.table)}>
            {t("rounds.replay")}
            <span class="spoken">: {title}</span>
          </Link>
        )}
      </header>
      <ol>
        {players.map(({ player, name, kind, place, points, total }) => (
          <li key={player}>
            {place !== null && <span>{place}.</span>}
            <span class="player">
              <Name of={{ player, name, kind }} own={player === you} />
            </span>
            {total !== null && <small>{t("rounds.penalty", { total })}</small>}
            {points !== null && <b>{t("podium.points", { points })}</b>}
          </li>
        ))}
      </ol>
    </li>
  );
}
