"""The clock's short sleeps, which the state machine takes by retrying its task."""

import pytest

from tests.support.world import SECOND
from zolik.handlers import alarm


def clocked(world, step_seconds=60):
    """A player at a table, and the input of its loop."""
    host, guest = world.connect(), world.connect()
    rules = {"step_seconds": step_seconds}
    guest.ok("join_table", code=host.ok("create_table", seats=2, rules=rules)["code"])
    [(_, loop)] = world.loops.running.values()
    return host, loop


def nap_of(world, loop, retries=0):
    with pytest.raises(alarm.Nap) as raised:
        alarm.task(world.platform, {"loop": loop, "retries": retries})
    assert raised.type.__name__ == f"Nap{raised.value.seconds}"
    return raised.value.seconds


@pytest.mark.parametrize(("step", "naps"), [(15, [15, 10]), (60, [60, 10]), (150, [60, 60, 40])])
def test_naps_end_at_the_very_deadline_and_the_time_out_is_played(world, step, naps):
    player, loop = clocked(world, step)
    deadline = player.view["deadline"]
    for retries, seconds in enumerate(naps):
        assert nap_of(world, loop, retries) == seconds
        assert player.view["recent"] == []
        world.time += seconds * SECOND
    nap_of(world, loop, len(naps))
    assert (world.time, player.view["recent"][0]["timeout"]) == (deadline, True)


def test_a_long_sleep_goes_round_the_loop(world):
    _, loop = clocked(world, 600)
    assert alarm.task(world.platform, {"loop": loop, "retries": 0})["seconds"] == 600


def test_after_many_naps_it_goes_round_and_counts_them_as_laps(world):
    _, loop = clocked(world)
    output = alarm.task(world.platform, {"loop": loop | {"lap": 7}, "retries": alarm.NAPS_IN_A_ROW})
    assert (output["lap"], output["seconds"]) == (7 + alarm.NAPS_IN_A_ROW + 1, 60)


def test_a_loop_that_is_done_takes_no_nap(world):
    player, loop = clocked(world)
    player.ok("resign", table=player.table)
    assert alarm.task(world.platform, {"loop": loop, "retries": 3})["done"]


def test_an_execution_of_an_earlier_definition_is_never_asked_for_one(world):
    _, loop = clocked(world)
    assert alarm.task(world.platform, loop)["seconds"] == 60
