"""Putting a private match off, and going on with it."""

import pytest

from tests.support.world import DAY, HOUR, SECOND, by_seat, play_turn, play_until, queue_up, to_move
from zolik.service.lobby.adjourning import MOST_ADJOURNED
from zolik.service.operator import maintenance

CARDS = ("hand", "discards", "melds", "stock", "turn", "step", "scores", "deal")


def adjourned(world, seats=2, **rules):
    players = world.private(seats, **rules)
    players[0].ok("adjourn", table=players[0].table)
    return players[0].table, players


def resume(player, table, **fields):
    player.table = table
    return player.ok("resume", table=table, **fields)["view"]


def listed(player):
    return [match["table"] for match in player.ok("list_adjourned")["matches"]]


def test_a_match_goes_on_next_week_from_the_same_cards(world):
    players = world.private(deals=1, opening_points=0)
    for _ in range(3):
        to_move(players).play()
    table, before = players[0].table, [{name: p.view[name] for name in CARDS} for p in players]
    players[1].ok("adjourn", table=table)
    for view in (player.view for player in players):
        assert (view["status"], view["adjourned"], view["deadline"]) == ("paused", True, None)
    assert (
        to_move(players).refused("move", **players[0].here(), move={"type": "draw"})
        == "not_allowed"
    )

    world.wait(8 * DAY)
    one, other = players = [world.connect(player.token) for player in players]
    assert (one.view, listed(one)) == (None, [table])
    assert resume(one, table)["adjournment"]["ready"] == other.view["adjournment"]["ready"] == [0]
    view = resume(other, table)
    assert (view["status"], view["adjourned"], view["deadline"]) == (
        "playing",
        False,
        world.time + 70 * SECOND,
    )
    assert [{name: p.view[name] for name in CARDS} for p in players] == before
    assert (one.hello()["view"]["table"], listed(one)) == (table, [])
    world.let_time_out(one)
    assert one.view["recent"][-1]["timeout"]
    assert play_until(players)["ending"] == "deals"


def test_a_match_with_no_clock_does_not_expire_for_the_days_that_it_was_adjourned(sqlite_world):
    table, players = adjourned(sqlite_world, step_seconds=None)
    sqlite_world.wait(59 * DAY)
    for player in players:
        resume(player, table)
    sqlite_world.wait(DAY + HOUR)
    assert players[0].sync()["status"] == "playing"


def test_it_expires_after_60_days_with_no_places(sqlite_world):
    table, (one, _) = adjourned(sqlite_world)
    assert one.view["adjournment"]["expires_at"] == sqlite_world.time + 60 * DAY
    sqlite_world.wait(60 * DAY)
    assert listed(one) == []
    refusal = one.send("resume", table=table)
    assert (refusal["code"], refusal["view"]["ending"], refusal["view"]["adjourned"]) == (
        "match_over",
        "expired",
        False,
    )


def test_it_keeps_nobody_from_other_play_and_waits_for_them_to_be_free(sqlite_world):
    table, (one, other) = adjourned(sqlite_world)
    resume(one, table)
    queue_up([one, sqlite_world.connect()])
    rated = one.table
    assert one.refused("resume", table=table) == "already_playing"
    assert resume(other, table)["adjournment"]["ready"] == [1]
    one.ok("resign", table=rated)
    practice = other.ok("practice", seats=2)["view"]["table"]
    assert resume(one, table)["status"] == "playing"
    assert other.views[practice]["gave_way"]
    assert other.refused("practice", seats=2) == "already_playing"


@pytest.mark.parametrize("how", ["vanish", "disconnect", "reconnect", "take back"])
def test_being_ready_lasts_only_as_long_as_its_connection_and_the_wish(sqlite_world, how):
    table, (one, other) = adjourned(sqlite_world)
    resume(one, table)
    if how == "reconnect":
        sqlite_world.connect(one.token)
    elif how == "take back":
        one.ok("adjourn", table=table)
    else:
        getattr(one, how)()
    assert resume(other, table)["adjournment"]["ready"] == [1]


def test_a_late_twin_undoes_nothing_but_a_resend_on_a_new_connection_counts(sqlite_world):
    one, other = sqlite_world.private()
    table = one.table
    one.ok("adjourn", id="a", table=table)
    one.ok("resume", id="r", table=table)
    one = sqlite_world.connect(one.token)
    one.ok("resume", id="r", table=table)
    resume(other, table)
    assert one.ok("adjourn", id="a", table=table)["view"]["status"] == "playing"
    other.ok("adjourn", table=table)
    assert one.ok("resume", id="r", table=table)["view"]["adjournment"]["ready"] == []


def test_after_14_days_the_computer_may_play_for_the_absent_until_they_return(sqlite_world):
    table, (absent, one, other) = adjourned(sqlite_world, 3)
    assert one.refused("resume", table=table, lend=True) == "not_allowed"
    assert one.refused("lend_seat", **one.here()) == "not_allowed"
    sqlite_world.wait(14 * DAY)
    queue_up([absent, sqlite_world.connect()])
    resume(other, table)
    view = resume(one, table, lend=True)
    assert [(p["lent"], p.get("away")) for p in view["players"]] == [
        (True, True),
        (False, None),
        (False, None),
    ]
    assert view["recent"][0]["stand_in"] == "lent"

    heard = len(absent.heard)
    play_turn(one)
    assert len(absent.heard) == heard
    assert absent.refused("reclaim_seat", table=table) == "not_allowed"
    absent.ok("resign", table=absent.table)
    assert listed(absent) == [table]
    assert not resume(absent, table)["players"][0]["lent"]
    assert (absent.hello()["view"]["table"], listed(absent)) == (table, [])


def test_it_is_adjourned_again_if_only_the_absent_are_left(sqlite_world):
    table, (leaver, *absent) = adjourned(sqlite_world, 3)
    sqlite_world.wait(14 * DAY)
    resume(leaver, table, lend=True)
    assert sqlite_world.connect(absent[0].token).view is None
    leaver.ok("resign", table=table)
    assert absent[1].view["adjourned"]
    assert (listed(absent[1]), listed(leaver)) == ([table], [])


def test_a_leavers_computer_waits_until_the_match_goes_on(sqlite_world):
    table, (starter, *others) = adjourned(sqlite_world, 3)
    view = starter.ok("resign", table=table)["view"]
    assert (view["adjourned"], view["recent"], listed(starter)) == (True, [], [])
    for player in others:
        resume(player, table)
    assert others[0].is_to_move


def test_a_deleted_player_resigns_their_adjourned_matches(sqlite_world):
    _, (deleted, other) = adjourned(sqlite_world)
    deleted.ok("delete_account")
    sqlite_world.wait(HOUR)
    assert (other.view["ending"], other.view["players"][1]["place"], listed(other)) == (
        "left",
        1,
        [],
    )
    assert sqlite_world.store.scan("adjourned#", limit=99).found == []


def test_only_a_private_match_with_no_bot_is_adjourned(sqlite_world):
    person, alone = sqlite_world.connect(), sqlite_world.connect()
    bot = person.make_bot("Robot")
    bot.ok("join_table", code=person.ok("create_table", seats=2)["code"])
    alone.ok("practice", seats=2)
    for player in (person, bot, alone, sqlite_world.rated()[0]):
        assert "adjourning" not in player.view["allows"]
        assert player.refused("adjourn", table=player.table) == "not_allowed"


def test_a_player_has_ten_adjourned_matches(sqlite_world):
    one, other = sqlite_world.connect(), sqlite_world.connect()
    for _ in range(MOST_ADJOURNED + 1):
        other.ok("join_table", code=one.ok("create_table", seats=2)["code"])
        answer = by_seat([one, other])[0].send("adjourn", table=one.table)
    assert (answer["limit"], len(listed(other))) == ("adjourned", MOST_ADJOURNED)


def test_a_drain_lets_a_match_be_adjourned_but_not_resumed(sqlite_world):
    one, _ = sqlite_world.private()
    maintenance.drain(sqlite_world.platform)
    one.ok("adjourn", table=one.table)
    assert one.send("resume", table=one.table)["maintenance"]
