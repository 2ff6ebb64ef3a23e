import { tournamentPath } from "../../lib/route";
import type { Tournament } from "../../protocol/wire";
import { rulesOf } from "../../rules/house-rules";
import { Link } from "../../ui";
import { HouseRulesList } from "../../ui/HouseRules";
import { Sharing } from "../../ui/Sharing";
import { dayAndTime, span } from "./formats";
import { t } from "./lazy-texts";
import { Name } from "./Name";
import { lengthOf } from "./settings";
import { isOver } from "./situation";

export function Details({ tournament }: { tournament: Tournament }) {
  const { id, name, organiser, organiser_name, starts_at, round_minutes, break_seconds } =
    tournament;
  const rules = rulesOf(tournament.rules);
  const { likely } = lengthOf({ ...tournament, rules });
  const reach = tournament.advertised ? "listed" : tournament.listed ? "notYet" : "byLink";
  return (
    <section class="panel details" aria-label={t("details.title")}>
      <h2>{t("details.title")}</h2>
      {tournament.joinable && <p class="aside">{t(`details.${reach}`)}</p>}
      <Sharing
        address={location.origin + tournamentPath(id)}
        text={t("details.shareText", { name })}
        send={t("details.send")}
      />
      <dl>
        <dt>{t("details.organiser")}</dt>
        <dd>
          <Name of={{ player: organiser, name: organiser_name }} />
        </dd>
        <dt>{t("plan.start")}</dt>
        <dd>{dayAndTime(starts_at)}</dd>
        {!isOver(tournament) && (
          <>
            <dt>{t("details.length")}</dt>
            <dd>{t("details.about", { length: span(60 * likely) })}</dd>
          </>
        )}
        <dt>{t("details.limit")}</dt>
        <dd>{span(60 * round_minutes)}</dd>
        <dt>{t("details.break")}</dt>
        <dd>{span(break_seconds)}</dd>
      </dl>
      <HouseRulesList rules={rules} heading="h3" />
      {tournament.with_bots && tournament.joinable && (
        <details>
          <summary>{t("details.bot")}</summary>
          <p class="aside">{t("details.botText")}</p>
          <code class="digest">
            zolik bot expert --server {location.origin} --tournament {id}
          </code>
        </details>
      )}
      <Link to="/faq#tournaments">{t("tournament.how")}</Link>
    </section>
  );
}
