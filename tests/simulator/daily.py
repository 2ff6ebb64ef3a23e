"""The daily deal and reviews: what players do, and what holds of their goes."""

from collections import Counter

from tests.simulator.promises import HIDDEN, ONE_GO, SEALED, require
from zolik.service.core.player import Player
from zolik.service.daily.days import Day, end_of
from zolik.service.tables.table import Table


def play(person):
    """Now and then from two tabs at once. The moves are made as at any other table."""
    if person.run.random.random() < 0.3:
        person.send("play_daily")
    person.ask("play_daily")
    in_room = {"room": person.room} if person.room else {}
    if person.is_connected:
        person.ask("get_daily", **in_room)


def review(person):
    """Of anybody's table, finished or not."""
    run = person.run
    if run.ledger.tables:
        here = {"table": run.random.choice(list(run.ledger.tables))}
        action, fields = run.random.choice(
            (("get_review", {"deal": 1}), ("get_moment", {"deal": 1, "n": 1}), ("get_match", {}))
        )
        person.ask(action, **here, **fields)


def check_reading(table, player, now, *, is_file):
    """Of a reply that tells of all the seats' cards."""
    require(table.is_finished, HIDDEN, f"{player} reads the live {table.id}")
    is_own = table.seat_of(player) is not None and not is_file
    require(is_own or now >= table.sealed_until, SEALED, f"{player} reads {table.id}")


def check_commit(changes, ledger, tally):
    if not (changes[Day] or any(table.kind == "daily" for _, table in changes[Table])):
        return
    goes = [table for table in ledger.all(Table) if table.kind == "daily"]
    made = Counter((go.seats[0].player, go.sealed_until) for go in goes)
    require(set(made.values()) <= {1}, ONE_GO, made)
    deleted = {player.id for player in ledger.all(Player) if player.is_deleted}
    for day in ledger.all(Day):
        own = [go for go in goes if go.sealed_until == end_of(day.day)]
        require({go.match.secret for go in own} == {day.secret}, ONE_GO, "other cards")
        over = [go for go in own if go.match.is_over]
        margins = Counter(go.match.totals[1] - go.match.totals[0] for go in over)
        # A move may end a go in the moments between its player's deletion and their erasure.
        spared = sum(go.seats[0].player in deleted for go in over)
        counted = Counter(day.margins)
        is_right = counted <= margins and (margins - counted).total() <= spared
        require(is_right, ONE_GO, f"{day.margins} for {margins}")
    tally["daily results"] += sum(old is not None for old, _ in changes[Day])
