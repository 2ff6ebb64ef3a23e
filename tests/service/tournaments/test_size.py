"""A large tournament within AWS's limits. The store port refuses a commit over 100 items."""

import uuid
from dataclasses import replace
from random import Random

import pytest

from tests.support.tournaments import Evening
from tests.support.world import SECOND, World
from zolik.handlers import alarm
from zolik.service.core.store import Put
from zolik.service.tournaments.entries import MOST_ENTRANTS

# At 20 ms each, several times DynamoDB's usual, this many calls take half a function's time-out.
MOST_CALLS = 600


class Counted:
    """A port whose every call is counted."""

    def __init__(self, port, calls):
        self._port, self._calls = port, calls

    def __getattr__(self, name):
        self._calls.append(name)
        return getattr(self._port, name)


@pytest.mark.parametrize(
    ("entrants", "seats", "rounds"),
    [
        (170, 3, 2),
        pytest.param(1000, 2, 9, marks=pytest.mark.slow),
        pytest.param(MOST_ENTRANTS, 4, 9, marks=pytest.mark.slow),
    ],
)
def test_no_reply_item_commit_or_invocation_is_too_large(
    sqlite_store, monkeypatch, entrants, seats, rounds
):
    world, random, calls, longest = World(sqlite_store), Random(1), [], []
    ports = ("store", "connections", "alarm")
    counted = replace(
        world.platform, **{p: Counted(getattr(world.platform, p), calls) for p in ports}
    )

    def wake(platform, event, wake=alarm.wake):
        calls.clear()
        output = wake(counted, event)
        longest.append(len(calls))
        return output

    monkeypatch.setattr(alarm, "wake", wake)
    evening, largest = Evening(world, 0, seats=seats, rounds=rounds, name="🃏" * 60), 0
    for _ in range(entrants):
        client = world.connect(str(uuid.UUID(int=random.getrandbits(128))))
        client.ok("set_name", name="".join(chr(0x20000 + random.randrange(999)) for _ in range(24)))
        evening.players.append(evening.join(client))
    for number in range(1, rounds + 1):
        assert len(evening.start()) == -(-entrants // seats)
        evening.concede_round()
        # A client refuses any message over a frame's size.
        assert len(evening.get(evening.players[0], offset=50)["standings"]) == 100
        evening.players[0].ok("get_round", tournament=evening.id, round=number)
        writes = [write for commit in world.store.commits for write in commit.values()]
        largest = max(largest, *(len(w.item.body) for w in writes if isinstance(w, Put)))
        for kept in (world.store.commits, world.store.reads, *(p.heard for p in evening.players)):
            kept.clear()
    world.wait(10 * SECOND)
    pages = [evening.get(offset=offset) for offset in range(0, entrants, 100)]
    standings = [row for page in pages for row in page["standings"]]
    assert (pages[0]["status"], len({row["player"] for row in standings})) == ("finished", entrants)
    assert sum(row["points"] for row in standings) == pytest.approx(rounds * entrants / 2)
    assert all(len(client.ok("get_profile")["places"]) == 1 for client in evening.players)
    assert largest < 200 * 1024
    assert max(longest) < MOST_CALLS
    assert world.monitor.faults == []
