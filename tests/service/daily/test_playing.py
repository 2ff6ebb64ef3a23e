"""A go at the daily deal, and what is kept from others until the day ends."""

import json

import pytest

from tests.support.daily import play_out, today
from tests.support.export import exported
from tests.support.world import DAY, SECOND, play_turn
from zolik.client.match_file import parse_match
from zolik.client.replay import replay
from zolik.service.daily.days import day_at, end_of


def until_midnight(world, less=0):
    world.wait(end_of(day_at(world.time)) - less - world.time)


def test_it_is_three_classic_deals_against_the_expert_with_no_clock_and_no_hints(world):
    player = world.guest()
    view = player.ok("play_daily")["view"]
    assert {"kind": "daily", "seat": 0, "rated": False, "deadline": None}.items() <= view.items()
    assert [each["level"] for each in view["players"]] == [None, "expert"]
    assert (view["rules"]["deals"], view["rules"]["opening_points"]) == (3, 42)
    assert player.refused("get_hint", table=player.table) == "not_allowed"
    assert world.connect().make_bot("Robot").refused("play_daily") == "not_allowed"


def test_everybody_gets_the_same_cards_and_answers_and_tomorrow_others(sqlite_world):
    first, second = sqlite_world.connect(), sqlite_world.guest()
    assert play_out(first) == play_out(second)
    assert len(first.view["scores"]) == 3
    for name in ("scores", "last_hands", "recent", "commitment"):
        assert first.view[name] == second.view[name]
    sqlite_world.wait(DAY)
    assert first.ok("play_daily")["view"]["commitment"] != second.view["commitment"]


def test_of_two_who_open_the_day_at_once_both_get_its_cards(world):
    first, second = world.connect(), world.connect()
    world.store.before_commit = lambda: second.ok("play_daily")
    assert first.ok("play_daily")["view"]["hand"] == second.view["hand"]


def test_a_player_has_one_go_even_from_two_tabs_at_once_or_after_resigning(world):
    player = world.connect()
    tab = world.connect(player.id, hello=False)
    world.store.before_commit = lambda: tab.ok("play_daily")
    assert player.ok("play_daily")["view"]["table"] == tab.table
    player.ok("resign", table=player.table)
    again = player.ok("play_daily")["view"]
    assert (again["table"], again["status"]) == (tab.table, "finished")
    assert (today(player)["you"], today(player)["players"]) == (None, 0)


def test_it_keeps_nobody_from_other_tables_and_a_released_program_never_meets_it(world):
    player, rival = world.connect(), world.connect()
    go = player.ok("play_daily")["view"]["table"]
    play_turn(player)
    hello = player.hello()
    assert (hello["view"], hello["last_table"], hello["daily"]["table"]) == (None, None, go)
    for each in (player, rival):
        each.ok("join_queue", seats=2)
    assert player.hello()["view"]["kind"] == "rated"
    player.table = go
    play_turn(player)
    assert {push["view"]["kind"] for push in player.pushes("table")} == {"rated"}
    assert rival.hello()["daily"] is None


@pytest.mark.usefixtures("short")
def test_until_midnight_only_its_player_reviews_a_go_and_nobody_has_its_secret(sqlite_world):
    world, player, other = sqlite_world, sqlite_world.connect(), sqlite_world.connect()
    play_out(player)
    here = {"table": player.table}
    player.ok("get_review", **here, deal=1)
    player.ok("get_moment", **here, deal=1, n=1)
    until_midnight(world, less=1)
    for action, fields in (
        ("get_match", {}),
        ("get_review", {"deal": 1}),
        ("get_moment", {"deal": 1, "n": 1}),
        ("get_moves", {"deal": 1}),
        ("sync", {}),
        ("watch", {}),
    ):
        assert other.refused(action, **here, **fields) in ("not_found", "not_seated")
    assert player.refused("get_match", **here) == "not_found"
    assert player.ok("get_history")["matches"] == exported(player)["matches"] == []
    assert exported(player)["daily"]["table"] == player.table
    player.sync()
    assert world.table(player.table).match.secret.hex() not in json.dumps(player.heard)

    world.wait(1)
    assert [each["table"] for each in player.ok("get_history")["matches"]] == [player.table]
    assert replay(parse_match(other.ok("get_match", **here)["match"])).is_over
    other.ok("get_review", **here, deal=1)


def test_a_go_can_be_taken_up_until_midnight_and_then_has_no_result(world):
    player = world.connect()
    go = player.ok("play_daily")["view"]["table"]
    until_midnight(world, less=SECOND)
    play_turn(player)
    assert today(player)["go"] == {"table": go, "is_over": False}
    until_midnight(world)
    assert player.refused("move", **player.here(), move={"type": "draw"}) == "match_over"
    assert player.hello()["daily"] is None
    assert (today(player)["go"], today(player)["streak"]) == (None, 0)
    assert [each["table"] for each in player.ok("get_history")["matches"]] == [go]
    assert player.ok("play_daily")["view"]["table"] != go


def test_a_request_from_before_midnight_that_runs_late_starts_no_second_go(world):
    player = world.connect()
    until_midnight(world)
    go = player.ok("play_daily")["view"]["table"]
    player.sent_at = world.time - 1
    assert player.ok("play_daily")["view"]["table"] == go


def test_a_guest_who_signs_up_keeps_their_go_and_an_account_with_one_claims_no_guest(world):
    guest, other, jana = world.guest(), world.guest(), world.connect("jana", hello=False)
    go = guest.ok("play_daily")["view"]["table"]
    jana.ok("claim_guest", token=guest.token)
    assert world.connect("jana").hello()["daily"]["table"] == go
    petr = world.connect()
    for each in (other, petr):
        each.ok("play_daily")
    assert petr.refused("claim_guest", token=other.token) == "not_allowed"


def test_deleting_an_account_ends_its_go(world):
    player = world.connect()
    player.ok("play_daily")
    player.ok("delete_account")
    world.wait(5 * SECOND)
    assert world.table(player.table).is_finished
    assert world.store.real.query(f"daily_go#{player.id}", limit=1).items == {}
