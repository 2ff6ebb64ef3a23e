import pytest

from tests.support.strategy import choose
from tests.support.world import DAY, HOUR, SECOND, play_until, to_move
from zolik.handlers import alarm
from zolik.service.core.store import Conflict, StoreError
from zolik.service.tables import clock

DRAW = {"type": "draw"}


def time_left(client):
    return client.view["deadline"] - client.world.time


def wake(world, client):
    return clock.wake(world.platform, client.table, world.table(client.table).alarm)


def test_a_step_has_a_minute_and_a_deals_first_ten_seconds_more(world):
    players = world.rated()
    assert time_left(players[0]) == 70 * SECOND
    world.wait(5 * SECOND)
    players[0].play()
    assert time_left(players[1]) == 60 * SECOND
    play_until(players, lambda view: view["deal"] == 2)
    assert time_left(players[0]) == 70 * SECOND


def test_a_computer_that_starts_a_deal_leaves_the_extra_time_to_the_player(world):
    player = world.connect()
    player.ok("practice", seats=2)
    assert time_left(player) == 70 * SECOND
    play_until([player], lambda view: view["deal"] == 2)
    assert time_left(player) == 70 * SECOND


def test_a_time_out_is_one_version_with_a_draw_and_a_discard(world):
    starter, second = world.rated()
    starter.play()
    world.wait(time_left(second) - 1)
    assert second.view["version"] == 2
    world.wait(SECOND)
    assert [push["view"]["version"] for push in second.pushes("table")] == [1, 2, 3]
    played = [(e["seat"], e["move"]["type"], e["timeout"]) for e in second.view["recent"][-2:]]
    assert played == [(1, "draw", True), (1, "discard", True)]
    assert starter.is_to_move


def test_a_move_that_shortens_the_deadline_is_not_slept_through(world):
    starter, second = world.private(step_seconds=2)
    world.wait(1500)
    starter.play()
    world.wait(3 * SECOND)
    assert second.view["players"][1]["timeouts"] == 1


def test_a_move_just_before_the_deadline_then_the_old_wake_up_twice_changes_nothing(world):
    starter, _ = world.rated()
    world.time = starter.view["deadline"] - 1
    starter.play()
    world.time += 1
    commits = len(world.store.commits)
    assert wake(world, starter) == wake(world, starter) == starter.view["deadline"]
    assert len(world.store.commits) == commits


def test_the_last_deals_wake_up_does_nothing_in_the_next_deal_or_after_the_match(world):
    players = world.private(deals=2)
    world.time += 30 * SECOND
    old_deadline = players[0].view["deadline"]
    version = play_until(players, lambda view: view["deal"] == 2)["version"]
    world.time = old_deadline
    wake(world, players[0])
    assert players[0].sync()["version"] == version
    version = play_until(players)["version"]
    world.wait(HOUR)
    assert wake(world, players[0]) is None
    assert (players[0].sync()["version"], world.loops.running) == (version, {})


def test_two_wake_ups_side_by_side_play_one_time_out(world):
    starter, _ = world.rated()
    world.time = starter.view["deadline"]
    world.store.before_commit = lambda: wake(world, starter)
    wake(world, starter)
    assert starter.sync()["turns"] == 1


def test_a_move_that_reached_the_gateway_in_time_counts(world):
    starter, _ = world.rated()
    starter.sent_at = starter.view["deadline"]
    world.time = starter.sent_at + 3 * SECOND
    assert starter.play()["recent"][-1]["timeout"] is False
    assert time_left(starter) == 60 * SECOND


def test_a_move_in_time_loses_to_a_time_out_that_is_already_stored(world):
    starter, _ = world.rated()
    starter.sent_at = starter.view["deadline"] - 1
    world.time = starter.view["deadline"]
    world.store.before_commit = lambda: wake(world, starter)
    assert starter.refused("move", **starter.here(), move=choose(starter.view)) == "stale_version"
    assert [entry["timeout"] for entry in starter.view["recent"]] == [True]


def test_a_late_move_plays_the_time_out_and_is_stale(world):
    starter, second = world.rated()
    world.time = starter.view["deadline"] + 1
    assert starter.refused("move", **starter.here(), move=choose(starter.view)) == "stale_version"
    assert second.is_to_move
    assert len(world.loops.started) == 1


def test_a_lost_alarm_is_one_time_out_and_a_new_loop(world):
    starter, second = world.rated()
    lost = world.loops.running.popitem()[0]
    world.wait(DAY)
    assert (second.hello()["view"]["turns"], time_left(second)) == (1, 60 * SECOND)
    assert world.monitor.counts["LateTimeOuts"] == 1
    assert clock.wake(world.platform, *lost) is None
    world.let_time_out(second)
    assert starter.view["turns"] == 2


def test_a_loop_whose_table_was_never_stored_gives_up_after_a_minute(world):
    def fail():
        assert world.loops.running, "the alarm starts before the commit"
        raise StoreError("down")

    player = world.connect()
    world.store.before_commit = fail
    assert player.refused("practice", seats=2) == "server_error"
    world.wait(59 * SECOND)
    assert world.loops.running
    world.wait(2 * SECOND)
    assert not world.loops.running
    assert world.monitor.take_faults() == ["request_failed"]


def test_a_loop_that_wakes_before_its_table_is_stored_looks_again(world):
    player = world.connect()
    world.store.before_commit = lambda: world.wait(5 * SECOND)
    player.ok("practice", seats=2)
    world.let_time_out(player)
    assert any(entry["timeout"] for entry in player.view["recent"])


def test_a_long_loop_hands_over_and_no_move_goes_stale(world):
    starter, second = world.rated()
    ((old, (at, event)),) = world.loops.running.items()
    world.loops.running[old] = (at, event | {"lap": alarm.LAPS_PER_EXECUTION})
    world.wait(5 * SECOND)
    assert len(world.loops.running) == 1
    assert old not in world.loops.running
    starter.play()
    world.let_time_out(second)
    assert starter.is_to_move


def test_a_time_out_is_pushed_though_a_hand_over_hides_it_from_the_sdks_resend(world):
    starter, second = world.rated()
    ((key, generation),) = world.loops.running
    world.time = starter.view["deadline"] + SECOND

    def hand_over_before_the_resend():
        clock.hand_over(world.platform, key, generation)
        raise Conflict

    world.store.after_commit = hand_over_before_the_resend
    assert starter.sync()["version"] == second.view["version"] == 2


def test_lifting_the_discard_restarts_the_clock_once_a_turn(world):
    starter, second = world.rated()
    assert starter.refused("lift_discard", **starter.here()) == "wrong_step"
    starter.play()
    assert starter.refused("lift_discard", **starter.here()) == "not_your_turn"
    world.wait(40 * SECOND)
    before, first_try = second.view, second.here()
    lifted = second.ok("lift_discard", **first_try)["view"]
    assert time_left(second) == time_left(starter) == 60 * SECOND
    changed = {field for field in before if before[field] != lifted[field]}
    assert changed == {"version", "deadline", "now", "lifted"}
    world.wait(40 * SECOND)
    for again in (first_try, second.here()):
        assert second.ok("lift_discard", **again)["view"] == lifted | {"now": world.time}
    assert second.play(DRAW)["lifted"] is False
    assert second.refused("lift_discard", **second.here()) == "wrong_step"
    assert second.refused("lift_discard", **first_try) == "stale_version"


def test_a_table_without_a_clock_starts_no_alarm(world):
    starter, _ = world.private(step_seconds=None)
    assert starter.play()["deadline"] is None
    assert world.loops.started == []


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_rated_table_where_nobody_moves_ends_and_so_does_its_clock(world, seats):
    players = world.rated(seats)
    world.wait(HOUR)
    view = players[-1].view
    assert (view["status"], view["ending"], view["deadline"]) == ("finished", "left", None)
    assert [player["place"] for player in view["players"]] == list(range(seats, 0, -1))
    assert world.loops.running == {}


def test_a_move_between_time_outs_starts_the_count_again(world):
    players = world.rated()
    for expected in (1, 2, None, 1, 2):
        if expected is None:
            play_until(players, lambda view: view["turn"] == 1)
        else:
            world.let_time_out(players[0])
        assert players[0].view["players"][0]["timeouts"] == (expected or 0)
        assert to_move(players) is players[1]
        play_until(players, lambda view: view["turn"] == 0)
    assert players[0].view["status"] == "playing"


def test_lifting_the_discard_never_shortens_the_clock(world):
    player = world.connect()
    player.ok("practice", seats=2)
    play_until([player], lambda view: view["step"] == "draw" and view["turns"] == 1)
    player.ok("lift_discard", **player.here())
    assert time_left(player) == 70 * SECOND


def test_a_time_out_that_lands_and_reports_a_conflict_is_pushed(world):
    def resent_by_the_sdk():
        raise Conflict

    starter, second = world.rated()
    world.store.after_commit = resent_by_the_sdk
    world.let_time_out(starter)
    assert (second.view["turns"], second.is_to_move) == (1, True)
