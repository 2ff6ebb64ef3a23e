"""How many people play and return."""

from random import Random

import pytest

from tests.support.export import exported
from tests.support.world import DAY, HOUR, SECOND, World, queue_up
from zolik.service.activity.counts import stretches
from zolik.service.activity.live_tables import IDLE_MS, live_tables
from zolik.service.core.store import Put
from zolik.service.core.transaction import Transaction


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def counts(world, *lengths):
    return stretches(Transaction(world.platform, world.time), lengths)


def live(world):
    return sorted(row.kind for row in live_tables(Transaction(world.platform, world.time)))


def test_the_counts_are_those_of_a_list_of_every_visit(sqlite_store):
    world, random, visits = World(sqlite_store), Random(1), {}
    for day in range(45):
        world.wait(DAY)
        for number in random.choices(range(10 + day), k=4):
            world.connect(f"person-{number}")
            visits.setdefault(number, set()).add(day)
        for stretch in counts(world, 1, 7, 30):
            first = day - stretch.days + 1
            newcomers = [days for days in visits.values() if min(days) >= first]
            assert stretch.active == sum(max(days) >= first for days in visits.values())
            assert stretch.newcomers == len(newcomers)
            assert stretch.came_back == sum(len(days) > 1 for days in newcomers)


def test_bots_and_readers_are_not_counted_and_a_guest_who_signs_up_is_counted_once(world):
    world.connect().make_bot("Robot")
    world.guest(hello=False).ok("get_lobby")
    guest = world.guest()
    world.connect("jana", hello=False).ok("claim_guest", token=guest.token)
    world.connect("jana")
    assert [(each.active, each.newcomers) for each in counts(world, 1)] == [(2, 2)]


def test_matches_are_counted_by_kind_and_the_counts_name_nobody(world):
    players = world.rated()
    players[0].ok("resign", table=players[0].table)
    world.wait(2 * DAY)
    queue_up(players)
    world.connect().ok("practice", seats=2)
    today, week = counts(world, 1, 7)
    assert (today.matches, today.active) == ({"rated": 1, "practice": 1}, 3)
    assert week.matches == {"rated": 2, "practice": 1}
    stored = [
        f"{key}{write.item.body}"
        for commit in world.store.commits
        for key, write in commit.items()
        if key.partition.startswith("counts#") and isinstance(write, Put)
    ]
    assert stored
    assert "player-" not in "".join(stored)
    assert exported(players[0])["days_of_visits"]["last"] == world.time // DAY * DAY


def test_a_table_is_live_until_it_ends_pauses_or_lies_idle_without_a_clock(world):
    rated, _ = world.rated(), world.private()
    player = world.connect()
    player.ok("practice", seats=2, rules={"step_seconds": None})
    assert live(world) == ["practice", "private", "rated"]
    rated[0].ok("resign", table=rated[0].table)
    world.wait(IDLE_MS + SECOND)
    assert live(world) == []
    world.wait(2 * HOUR)
    player.play()
    assert live(world) == ["practice"]
