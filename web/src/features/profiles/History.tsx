import type { Reader } from "../../connection/paging";
import { minuteOf } from "../../i18n/dates";
import { matchPath } from "../../lib/route";
import type { Finisher, MatchSummary } from "../../protocol/wire";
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
  if (!own) return null;
  return (
    <li>
      <Link to={matchPath(match.table)} class="match-row">
        <span>
          <b class={`outcome ${own.place === 1 ? "first" : ""}`}>{outcomeOf(own, others)}</b>{" "}
          {t("history.against", { count: others.length })}{" "}
          {others.map((other, at) => [
            at > 0 && ", ",
            <PlayerName key={at} player={{ ...other, id: null }} />,
          ])}
          <small>
            <span>{kindText(match)}</span> <span>{scoreOf(match, own, others)}</span>
          </small>{" "}
          {own.rating_note && !own.rating_change && <small>{t("history.void")}</small>}{" "}
          <small>{minuteOf(match.finished_at)}</small>
        </span>
        <RatingChange by={own.rating_change} />
      </Link>
    </li>
  );
}

/** In words, since a bare number before an opponent's name would read as their place. */
function outcomeOf({ place }: Finisher, others: Finisher[]): string {
  if (place && others.length > 1) return t("history.place", { place });
  const drawn = others[0]?.place === place;
  return t("history.outcome", {
    outcome: !place ? "none" : drawn ? "drawn" : place === 1 ? "won" : "lost",
  });
}

/** The totals only where they decided the match. */
function scoreOf(match: MatchSummary, own: Finisher, others: Finisher[]): string {
  if (own.left) return t("history.left");
  if (match.gave_way) return t("history.gaveWay");
  if (own.place === null) return t("history.unfinished");
  if (match.ending === "left") {
    return t("history.theyLeft", { count: others.filter(({ left }) => left).length });
  }
  return [own, ...others].map(({ total }) => total).join(" : ");
}
