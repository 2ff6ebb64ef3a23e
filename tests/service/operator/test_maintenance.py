"""A notice for everybody, and the drain."""

import pytest

from tests.support.tournaments import MINUTE, Evening
from tests.support.world import HOUR, play_until
from zolik.service.operator import maintenance


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def test_a_notice_is_pushed_to_tables_comes_with_hello_and_ping_and_ends_on_time(world):
    (playing, _), idle, reader = world.rated(), world.connect(), world.guest(hello=False)
    until = world.time + MINUTE // 2
    maintenance.announce(world.platform, "Ve 22:00\nrestart.", "Restart at 22:00.", until)
    notice = {"text": "Ve 22:00 restart.", "english": "Restart at 22:00."}
    notice |= {"at": world.time, "until": until}
    assert playing.pushes("bulletin") == [{"type": "bulletin", "notice": notice}]
    assert idle.hello()["notice"] == reader.ok("ping")["notice"] == notice
    world.wait(MINUTE // 2)
    assert "notice" not in idle.ok("ping")
    maintenance.announce(world.platform, "Hotovo.")
    maintenance.withdraw_notice(world.platform)
    assert playing.pushes("bulletin")[-1] == {"type": "bulletin"}


def test_a_drain_lets_matches_end_and_starts_none_of_any_kind(world):
    live, evening = world.private(deals=1), Evening(world, 2)
    host, waiting, late = world.connect(), world.connect(), world.connect()
    code = host.ok("create_table", seats=2)["code"]
    waiting.ok("join_queue", seats=2)
    maintenance.drain(world.platform)
    assert play_until(live)["ending"] == "deals"
    for client, action, fields in (
        (late, "practice", {"seats": 2}),
        (late, "join_queue", {"seats": 2}),
        (late, "create_table", {"seats": 2}),
        (late, "join_table", {"code": code}),
        (live[0], "rematch", {"table": live[0].table}),
    ):
        assert client.send(action, **fields).get("maintenance"), action
    world.wait(HOUR)
    assert (late.ok("ping")["maintenance"], evening.tables()) == (True, [])

    maintenance.undo_drain(world.platform)
    world.wait(MINUTE + 2000)
    assert "maintenance" not in late.ok("ping")
    assert len(evening.tables()) == 1
