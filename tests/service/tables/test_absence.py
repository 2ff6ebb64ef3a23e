"""Pausing, leaving and tables that everybody forgot."""

import pytest

from tests.support.world import DAY, HOUR, SECOND, play_turn, play_until


def places(view):
    return [player["place"] for player in view["players"]]


def resign(client, **fields):
    return client.ok("resign", table=client.table, **fields)["view"]


@pytest.fixture(params=["practice", "private"])
def absent(request, world):
    """A player whose table has paused on them."""
    if request.param == "practice":
        player = world.connect()
        player.ok("practice", seats=2)
    else:
        player, _ = world.private()
    world.wait(HOUR)
    return player


def test_the_third_time_out_is_not_played_and_the_clock_stops(world, absent):
    view = absent.view
    assert (view["status"], view["deadline"], view["turn"]) == ("paused", None, view["seat"])
    assert len(view["discards"]) <= view["turns"] == 4 + view["seat"]
    assert world.loops.running == {}


def test_the_next_move_resumes_a_paused_table_with_a_clock(world, absent):
    assert absent.ok("lift_discard", **absent.here())["view"]["status"] == "paused"
    view = absent.play({"type": "draw"})
    assert (view["status"], view["deadline"]) == ("playing", world.time + 60 * SECOND)
    play_turn(absent)
    assert absent.view["players"][view["seat"]]["timeouts"] == 0


def test_a_draw_alone_does_not_bring_an_absent_player_back(world, absent):
    absent.play({"type": "draw"})
    world.let_time_out(absent)
    assert (absent.view["status"], absent.view["step"]) == ("paused", "play")


def test_a_paused_table_ends_with_no_places_after_seven_days(world, absent):
    world.wait(7 * DAY - 2 * HOUR)
    assert absent.sync()["status"] == "paused"
    world.wait(2 * HOUR)
    table = absent.table
    assert absent.ok("practice", seats=2)["view"]["table"] != table
    view = absent.views[table]
    assert (view["status"], view["ending"], places(view)) == ("finished", "expired", [None, None])
    assert view["secret"]


def test_each_move_gives_a_table_without_a_clock_seven_more_days(world):
    starter, second = world.private(step_seconds=None)
    world.wait(6 * DAY)
    starter.play()
    world.wait(6 * DAY)
    assert second.hello()["view"]["status"] == "playing"
    world.wait(DAY)
    hello = second.hello()
    assert (hello["view"], hello["last_table"]) == (None, second.table)


def test_resigning_against_one_ends_the_match_with_the_open_deal_unscored(world):
    players = world.rated()
    before = play_until(players, lambda view: view["deal"] == 2)
    leader = before["scores"][0].index(0)
    view = resign(players[leader])
    assert (view["status"], view["scores"]) == ("finished", before["scores"])
    assert (places(view)[leader], places(view)[1 - leader]) == (2, 1)
    assert players[1 - leader].view["status"] == "finished"


def test_resigning_practice_places_below_the_computers(world):
    player = world.connect()
    seat = player.ok("practice", seats=3)["view"]["seat"]
    view = resign(player)
    assert (places(view)[seat], sorted(places(view))) == (3, [1, 1, 3])


def test_the_computer_plays_a_leavers_seat_and_the_leaver_is_free(world):
    leaver, *stayers = world.rated(3, game="quick")
    table, view = leaver.table, resign(leaver)
    assert (view["status"], view["turn"], view["players"][0]["left"]) == ("playing", 1, True)
    assert leaver.refused("move", **leaver.here(), move={"type": "draw"}) == "match_over"
    assert leaver.refused("resign", table=table) == "match_over"
    assert (leaver.hello()["view"], leaver.hello()["last_table"]) == (None, table)
    leaver.ok("practice", seats=2)
    leaver.heard.clear()
    assert places(play_until(stayers))[0] == 3
    assert [push["view"]["status"] for push in leaver.pushes("table")] == ["finished"]
    assert leaver.hello()["view"]["kind"] == "practice"


def test_a_leavers_total_still_ends_the_match(world):
    leaver, *stayers = world.private(3, target=1)
    resign(leaver)
    view = play_until(stayers)
    assert (view["ending"], len(view["scores"])) == ("target", 1)


def test_a_third_time_out_at_a_rated_table_is_leaving(world):
    absent, *stayers = world.rated(3)
    for _ in range(3):
        play_until(stayers, lambda view: view["turn"] == 0)
        world.let_time_out(stayers[0])
    view = absent.view
    assert (view["status"], view["players"][0]["left"], view["turn"]) == ("playing", True, 1)
    assert not any(entry["timeout"] for entry in view["recent"])


def test_resigning_out_of_turn_leaves_the_running_clock_alone(world):
    starter, _, third = world.rated(3)
    deadline = starter.view["deadline"]
    world.wait(20 * SECOND)
    assert resign(third)["deadline"] == deadline


def test_a_table_resumes_when_the_player_it_waits_for_resigns(world):
    absent, second, _, fourth = world.private(4)
    world.wait(HOUR)
    assert resign(fourth)["status"] == "paused"
    assert resign(absent)["status"] == "playing"
    assert second.view["deadline"] > world.time
    assert len(world.loops.running) == 1


def test_a_resignation_can_be_resent(world):
    player, _ = world.rated()
    assert resign(player, id="bye") == resign(player, id="bye")


@pytest.mark.parametrize("how", ["a new connection", "reclaim_seat"])
def test_a_lent_seat_is_played_by_the_computer_until_its_player_is_back(world, how):
    absent, other = world.private()
    assert other.refused("lend_seat", **other.here()) == "not_allowed"
    world.wait(HOUR)
    assert absent.refused("lend_seat", **absent.here()) == "not_allowed"
    view = other.ok("lend_seat", **other.here())["view"]
    assert (view["status"], view["turn"], view["players"][0]["lent"]) == ("playing", 1, True)
    assert absent.hello()["view"]["players"][0]["lent"]
    assert "reclaim_seat" in absent.send("move", **absent.here(), move={"type": "draw"})["message"]
    play_until([other], lambda view: view["deal"] == 2)
    if how == "reclaim_seat":
        absent.ok("reclaim_seat", table=absent.table)
    else:
        absent = world.connect(absent.id)
    assert other.view["players"][0] == absent.view["players"][0]
    assert (other.view["players"][0]["lent"], other.view["players"][0]["timeouts"]) == (False, 0)
    play_until([other], lambda view: view["turn"] == 0)
    assert absent.is_to_move


def test_computers_are_never_left_to_play_a_table_alone(world):
    first, second, third = world.private(3)
    for _ in range(2):
        world.wait(HOUR)
        third.ok("lend_seat", **third.here())
    world.wait(HOUR)
    assert first.refused("lend_seat", **first.here()) == "not_allowed"
    view = resign(third)
    assert view["status"] == "playing"
    assert first.is_to_move or second.is_to_move
    assert not any(player["lent"] for player in view["players"])
