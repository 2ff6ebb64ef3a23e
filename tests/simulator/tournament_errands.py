"""Organising tournaments, and taking part in them."""

from tests.simulator.errands import find_my_place, short_rules
from tests.simulator.scheduler import MINUTE, SECOND
from zolik.service.tournaments.tournament import ALARM_PREFIX


def organise(person):
    run, random = person.run, person.run.random
    is_rated = random.random() < 0.15  # Which takes the classic clock and opening.
    reply = person.ask(
        "create_tournament",
        name="Večerní turnaj",
        seats=random.choice(run.plan.table_sizes),
        rounds=random.randint(1, 3),
        starts_at=run.scheduler.time + random.randint(3, 6) * (run.plan.pace + SECOND),
        break_seconds=random.choice((0, 3, 60)),
        round_minutes=1,
        rules={"deals": 2} if is_rated else short_rules(random, clockless=False),
        with_bots=not is_rated,
        listed=is_rated or random.random() < 0.5,
    )
    if reply:
        run.tournaments.append(reply["tournament"]["id"])
        run.scheduler.spawn(0, _direct, person, run.tournaments[-1])


def take_part(person):
    """Join, and then watch the tournament's page, since a table's push may never come."""
    run = person.run
    if not run.tournaments:
        return
    tournament = run.random.choice(run.tournaments[-2:])
    reply = person.ask("join_tournament", tournament=tournament)
    if reply is None:
        return
    patience = run.scheduler.time + run.random.choice((5, 40, 40)) * (run.plan.pace + SECOND)
    while not person.view and person.is_connected and run.scheduler.time < patience:
        run.scheduler.sleep(patience - run.scheduler.time, person.bell)
    if not person.view and person.is_connected and run.is_open:
        person.ask("get_tournament", tournament=tournament)
        find_my_place(person)


def withdraw(person):
    if person.run.tournaments:
        person.ask("leave_tournament", tournament=person.run.tournaments[-1])


def _direct(person, tournament_id):
    """Beside whatever else the organiser does, and mostly when the tournament is ready for it."""
    run, random = person.run, person.run.random
    give_up = run.scheduler.time + 5 * MINUTE
    for _ in range(random.randint(0, 3)):
        run.scheduler.sleep(random.randint(0, 4 * (run.plan.pace + SECOND)))
        tournament = run.ledger.timed().get(ALARM_PREFIX + tournament_id)
        while tournament and tournament.phase == "playing" and run.scheduler.time < give_up:
            run.scheduler.sleep(SECOND)
            tournament = run.ledger.timed().get(ALARM_PREFIX + tournament_id)
        if tournament and tournament.round:
            person.send("end_break", tournament=tournament_id)
        elif random.random() < 0.2:
            later = run.scheduler.time + 5 * SECOND
            person.send("postpone_tournament", tournament=tournament_id, starts_at=later)
        else:
            action = "cancel_tournament" if random.random() < 0.15 else "start_tournament"
            person.send(action, tournament=tournament_id)


def follow(person):
    run = person.run
    if run.tournaments and run.random.random() < 0.7:
        person.ask("get_round", tournament=run.tournaments[-1], round=1)
    else:
        person.ask("list_tournaments")
