"""Whom the queue chooses, and how much work that takes."""

from itertools import combinations
from random import Random
from unittest import mock

import pytest

from tests.support.world import World
from zolik.service.core.transaction import transact
from zolik.service.lobby import matching
from zolik.service.lobby.matching import Matcher
from zolik.service.lobby.waiting_lists import Queue, QueueEntry


def counting_comparisons():
    counted = []
    may_meet = QueueEntry.may_meet

    def count(entry, other):
        counted.append(None)
        return may_meet(entry, other)

    return counted, mock.patch.object(QueueEntry, "may_meet", count)


def test_it_finds_the_table_that_trying_every_group_finds_first():
    random, found = Random(1), 0
    for _ in range(2000):
        owners = random.choices((None, None, None, "p0", "a", "b", "c"), k=random.randint(2, 9))
        entry, *waiting = entries = [
            QueueEntry(f"p{at}", random.random() < 0.7, at, owner)
            for at, owner in enumerate(owners)
        ]
        ids = [each.player for each in entries]
        apart = {frozenset(pair) for pair in combinations(ids, 2) if random.random() < 0.2}
        seats = random.randint(2, 4)
        tables = (
            (entry, *others)
            for others in combinations(waiting, seats - 1)
            if all(
                a.may_meet(b) and {a.player, b.player} not in apart
                for a, b in combinations((entry, *others), 2)
            )
        )
        matcher = Matcher(seats, lambda a, b, apart=apart: {a, b} in apart)
        table = matcher.table_for(entry, waiting)
        assert table == next(tables, None)
        found += table is not None
    assert 500 < found < 1500


def joining_costs(store, bots, seats):
    """The comparisons and reads of a person who could sit with each bot, but no two of them."""
    world = World(store, seed=bots)
    person = world.connect(f"person-{bots}")
    entries = [QueueEntry(f"bot-{at}", False, world.time, f"owner-{at // 5}") for at in range(bots)]

    def fill(tx):
        queue = Queue("classic", seats, tuple(entries))
        tx.get(Queue, queue.key)
        tx.put(queue)

    transact(world.platform, world.time, fill)
    counted, counting = counting_comparisons()
    world.store.reads.clear()
    with counting:
        assert person.ok("join_queue", seats=seats, with_bots=True)["waiting"]
    return len(counted), len(world.store.reads)


@pytest.mark.parametrize("seats", [3, 4])
def test_ten_times_as_many_bots_take_ten_times_the_comparisons_and_no_more_reads(
    sqlite_store, seats
):
    few, few_reads = joining_costs(sqlite_store, 100, seats)
    many, many_reads = joining_costs(sqlite_store, 1000, seats)
    assert 100 <= few < many <= 10 * few
    assert many <= 3 * 1000
    assert many_reads == few_reads


def test_a_block_between_two_people_is_asked_about_once_however_many_bots_wait():
    bots = [QueueEntry(f"bot-{at}", False, 0, f"owner-{at}") for at in range(1000)]
    entry, *people = [QueueEntry(name, True, 0) for name in ("eva", "jana", "petr")]
    ask = mock.Mock(side_effect=lambda *pair: pair == ("jana", "petr"))
    assert Matcher(4, ask).table_for(entry, [*bots, *people]) is None
    assert ask.call_count <= 6


def test_groups_who_block_each_other_take_bounded_work_and_do_not_stop_the_queue():
    waiting = [QueueEntry(f"{at % 3}-{at}", True, at) for at in range(300)]
    matcher = Matcher(4, lambda a, b: a[0] == b[0])
    counted, counting = counting_comparisons()
    with counting:
        assert matcher.table_for(QueueEntry("0-late", True, 300), waiting) is None
    assert len(counted) <= matching.SPARE_STEPS + (matching.STEPS_AN_ENTRY + 1) * len(waiting)
    assert matcher.table_for(QueueEntry("honest", True, 301), waiting)[1:] == tuple(waiting[:3])
