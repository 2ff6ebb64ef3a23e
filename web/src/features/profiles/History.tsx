import type { Reader } from "../../connection/paging";
import { minuteOf } from "../../i18n/dates";
import { matchPath } from "../../lib/route";
import type { MatchSummary } from "../../protocol/wire";
import { Link, PlayerName, RatingChange } from "../../ui";
import { kindText } from "../../ui/match-kind";
import { More, usePages } from "../../ui/reading";
import { t } from "./lazy-texts";

/** `own` is for the reader and their bots; of anyone else only rated matches come. */
export function History({ reader, player, own }: { reader: Reader; player: string; own: boolean }) {
  const reading = usePages(async (after) => {
    let page = await reader.read("get_history", { player, after });
    // A page can be empty and still have a next, and a press of More must bring something.
    while (page.matches.length === 0 && page.next !== null) {
      page = await reader.read("get_history", { player, after: page.next });
    }
    return page;
  });
  const matches = reading.pages.flatMap((page) => page.matches);
  const title = t(own ? "history.title" : "history.rated");
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {matches.length === 0 && !reading.unfinished && <p class="aside">{t("history.empty")}</p>}
      <ol class="rows">
        {matches.map((match) => (
          <Row key={match.table} match={match} player={player} />
        ))}
      </ol>
      <More of={reading} label={t("history.more")} />
    </section>
  );
}

function Row({ match, player }: { match: MatchSummary; player: string }) {
  const own = match.players.find(({ id }) => id === player);
  const others = match.players.filter((one) => one !== own);
  const place = own?.place ?? null;
  return (
    <li>
      <Link to={matchPath(match.table)}>
        <b
          class={`place ${place === 1 ? "first" : ""}`}
          role="img"
          aria-label={place ? t("history.place", { place }) : t("history.noPlace")}
        >
          {place ? t("match.place", { place }) : "–"}
        </b>
        <span>
          {others.map((other, at) => [
            at > 0 && ", ",
            <PlayerName key={at} player={{ ...other, id: null }} />,
          ])}
          <small>
            <span>{kindText(match)}</span>{" "}
            <span>
              {own?.left
                ? t("history.left")
                : [own, ...others].map((one) => one?.total).join(" : ")}
            </span>
          </small>{" "}
          <small>{minuteOf(match.finished_at)}</small>
        </span>
        <RatingChange by={own?.rating_change} />
      </Link>
    </li>
  );
}
