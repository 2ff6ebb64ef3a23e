import type { Client } from "../../connection/client";
import { tournamentPath } from "../../lib/route";
import { LinkButton, Pip } from "../../ui";
import { calendarOf, comingOf, othersOf, useCalendar } from "./calendar";
import { Listing } from "./Listing";
import { t } from "./lazy-texts";
import { Remaining } from "./Remaining";
import { isNear } from "./situation";
import "./Offer.css";

const MOST_SHOWN = 4;

/** The lobby's panel. `UpcomingRounds`, on the same page, fetches the calendar. */
export function Offer({ client }: { client: Client }) {
  const calendar = calendarOf(client);
  const shown = calendar ? [...comingOf(calendar), ...othersOf(calendar)] : [];
  return (
    <section class="panel tournament-offer" aria-label={t("tournaments.title")}>
      <h2>
        <Pip of="C" />
        {t("tournaments.title")}
      </h2>
      <p class="aside">{t(calendar && !shown[0] ? "tournaments.none" : "tournaments.text")}</p>
      {calendar && shown[0] && (
        <Listing
          tournaments={shown.slice(0, MOST_SHOWN)}
          entered={calendar.entered}
          you={client.player.value?.id}
        />
      )}
      <div class="ways">
        <LinkButton to="/tournaments" label={t("tournaments.all")} />
        <LinkButton to="/tournaments/new" label={t("tournaments.new")} />
      </div>
    </section>
  );
}

/** Wherever another match can be begun: the rounds that it could cost. */
export function UpcomingRounds({ client }: { client: Client }) {
  const calendar = useCalendar(client);
  const near = (calendar ? comingOf(calendar) : []).filter(
    // Once the last round is seated, there is none left to miss.
    (one) =>
      calendar?.entered.has(one.id) && one.round < one.rounds && isNear(one, client.clock.now()),
  );
  return near.map(({ id, name, next_round_at, round, status }) => (
    <div key={id} class="notice appointment">
      <p>
        <b>
          {t("appointment.entered")} <bdi>{name}</bdi>
        </b>
        {next_round_at !== null && (
          <span>
            {t(status === "open" ? "phase.open" : "phase.break", { round: round + 1 })}{" "}
            <Remaining clock={client.clock} until={next_round_at} />
          </span>
        )}
        <small>{t("appointment.warning")}</small>
      </p>
      <LinkButton to={tournamentPath(id)} label={t("appointment.open")} />
    </div>
  ));
}
