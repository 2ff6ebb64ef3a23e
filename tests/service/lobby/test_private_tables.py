import re
from dataclasses import replace

import pytest

from tests.support.world import HOUR, World, play_until


def waiting_ids(client):
    return [player["id"] for player in client.pushes("waiting")[-1]["waiting"]["players"]]


def test_those_waiting_are_told_who_joins_and_all_get_the_table(world):
    host, second, third, late = (world.connect() for _ in range(4))
    code = host.ok("create_table", seats=3, rules={"opening_points": 51})["code"]
    assert re.fullmatch("[A-Z0-9]{6}", code)
    waiting = second.ok("join_table", code=f" {code[:3].lower()}-{code[3:]} ")["waiting"]
    assert (waiting["host"], waiting["rules"]["opening_points"]) == (host.id, 51)
    assert waiting_ids(host) == [host.id, second.id]
    third.ok("join_table", code=code)
    for player in (host, second, third):
        view = player.pushes("table")[0]["view"]
        assert (view["kind"], view["rated"]) == ("private", False)
        assert view["rules"]["opening_points"] == 51
    assert late.refused("join_table", code=code) == "table_full"


def test_two_who_race_for_the_last_seat_do_not_both_get_it(world):
    host, slow, quick = (world.connect() for _ in range(3))
    code = host.ok("create_table", seats=2)["code"]
    world.store.before_commit = lambda: quick.ok("join_table", code=code)
    assert slow.refused("join_table", code=code) == "table_full"
    assert host.table == quick.table is not None


def test_a_seat_outlives_its_connection_for_two_hours(world):
    host = world.connect()
    code = host.ok("create_table", seats=2)["code"]
    host.disconnect()
    world.wait(2 * HOUR - 1000)
    assert world.connect(host.id).hello()["waiting"]["code"] == code
    world.wait(1000)
    assert world.connect().refused("join_table", code=code) == "not_found"
    host = world.connect(host.id)
    assert host.hello()["waiting"] is None
    host.ok("join_queue", seats=2)


def test_a_table_starts_even_if_its_host_is_away(world):
    host, guest = world.connect(), world.connect()
    code = host.ok("create_table", seats=2)["code"]
    host.disconnect()
    guest.ok("join_table", code=code)
    assert world.connect(host.id).table == guest.table is not None


def test_the_table_stays_for_the_others_when_its_host_leaves(world):
    host, guest = world.connect(), world.connect()
    code = host.ok("create_table", seats=3)["code"]
    guest.ok("join_table", code=code)
    host.ok("leave_queue")
    assert waiting_ids(guest) == [guest.id]
    guest.ok("leave_queue")
    assert host.refused("join_table", code=code) == "not_found"


def test_resends_make_no_second_table_and_take_no_second_seat(world):
    host, guest = world.connect(), world.connect()
    code = host.ok("create_table", id="c", seats=3)["code"]
    assert world.connect(host.id).ok("create_table", id="c", seats=3)["code"] == code
    for _ in range(2):
        assert len(guest.ok("join_table", id="j", code=code)["waiting"]["players"]) == 2
    assert guest.refused("join_table", code=code) == "already_playing"


def test_a_deployment_can_forbid_short_steps(store):
    player = World(store, min_step_seconds=15).connect()
    for action in ("create_table", "practice"):
        reply = player.send(action, seats=2, rules={"step_seconds": 14})
        assert (reply["code"], reply["field"]) == ("bad_request", "rules.step_seconds")
        player.ok(action, seats=2, rules={"step_seconds": 15})


def test_the_host_starts_with_computers_in_the_empty_seats(world):
    host, guest, late = (world.connect() for _ in range(3))
    assert host.refused("start_table") == "not_found"
    code = host.ok("create_table", seats=4, rules={"deals": 1})["code"]
    guest.ok("join_table", code=code)
    assert guest.refused("start_table") == "not_allowed"
    for _ in range(2):
        assert host.ok("start_table", id="s", level="easy")["waiting"] is None
    assert late.refused("join_table", code=code) == "table_full"
    view = play_until([host, guest])
    assert (view["kind"], len(host.views)) == ("private", 1)
    assert [player["level"] for player in view["players"] if not player["id"]] == ["easy"] * 2


def test_a_rematch_invites_the_others_and_starts_when_all_agree(world):
    first, second = world.rated(game="quick")
    old = first.table
    assert first.refused("rematch", table=old) == "not_allowed"
    second.ok("resign", table=old)
    assert world.connect().refused("rematch", table=old) == "not_found"
    assert first.ok("rematch", table=old)["waiting"]["rematch_of"] == old
    assert second.view["rematch"] == [0]
    assert second.ok("rematch", table=old)["waiting"] is None
    assert first.table == second.table != old
    assert (first.view["rated"], first.view["rules"]["deals"]) == (False, 4)
    assert first.views[old]["rematch"] == []
    assert world.monitor.counts["MatchesFinished"] == 1


def test_two_who_ask_for_a_rematch_at_once_meet(world):
    first, second = world.private(deals=1)
    old = play_until([first, second])["table"]
    world.store.before_commit = lambda: second.ok("rematch", table=old)
    first.ok("rematch", table=old)
    assert first.table == second.table != old


def test_a_rematch_can_be_withdrawn_and_offered_again(world):
    first, second = world.rated()
    first.ok("resign", table=first.table)
    first.ok("rematch", table=first.table)
    first.ok("leave_queue")
    assert second.view["rematch"] == []
    assert second.ok("rematch", table=second.table)["waiting"]["host"] == second.id
    assert first.view["rematch"] == [1]


def test_a_rematch_keeps_the_computers(world):
    host = world.connect()
    host.ok("create_table", seats=3)
    host.ok("start_table")
    old = host.ok("resign", table=host.table)["view"]["table"]
    assert host.ok("rematch", table=old)["waiting"] is None
    assert (host.view["status"], len(host.view["players"])) == ("playing", 3)


def test_a_server_that_refuses_new_tables_lets_live_ones_finish(world):
    players, host, newcomer = world.private(deals=1), world.connect(), world.connect()
    code = host.ok("create_table", seats=2)["code"]
    world.platform = replace(world.platform, refuse_new_tables=True)
    table = play_until(players)["table"]
    for client, action in [
        *((newcomer, each) for each in ("practice", "join_queue", "create_table", "join_table")),
        (host, "start_table"),
        (players[0], "rematch"),
    ]:
        reply = client.send(action, seats=2, code=code, table=table)
        assert (reply["code"], reply["maintenance"]) == ("not_allowed", True)
    host.ok("leave_queue")


def test_an_offer_of_a_rematch_expires_with_its_table(world):
    first, second = world.rated()
    first.ok("resign", table=first.table)
    first.ok("rematch", table=first.table)
    world.wait(2 * HOUR)
    assert second.sync()["rematch"] == []


@pytest.mark.parametrize("late", ["join_table", "start_table"])
@pytest.mark.parametrize("elsewhere", ["create_table", "join_table"])
def test_a_request_that_runs_late_seats_nobody_who_saw_the_table_expire(world, late, elsewhere):
    host, other, joiner, friend = (world.connect() for _ in range(4))
    code = host.ok("create_table", seats=3)["code"]
    other.ok("join_table", code=code)
    sender, fields = (joiner, {"code": code}) if late == "join_table" else (host, {})
    sender.sent_at = world.time + 2 * HOUR - 1
    world.time += 2 * HOUR
    if elsewhere == "create_table":
        other.ok("create_table", seats=2)
    else:
        other.ok("join_table", code=friend.ok("create_table", seats=2)["code"])
    before = other.hello()
    assert sender.refused(late, **fields) == "not_found"
    assert (other.hello()["waiting"], other.table) == (before["waiting"], friend.table)
