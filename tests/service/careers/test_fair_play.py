"""Nobody gains from an opponent who did not play, and nobody escapes a loss by leaving."""

import json
from dataclasses import replace

import pytest

from tests.support.ratings import board, establish, rating_of
from tests.support.tournaments import Evening
from tests.support.world import DAY, HOUR, beat, play_a_deal, play_turn, play_until, queue_up
from zolik.service.careers.career import career_key
from zolik.service.careers.rivals import rivals_of
from zolik.service.core.player import ESTABLISHED_FROM
from zolik.service.core.store import Put
from zolik.service.core.transaction import Transaction
from zolik.service.operator import moderation


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def result_of(client):
    own = client.view["players"][client.view["seat"]]
    return own["rating_change"], own.get("rating_note")


def stay_away(absent, present):
    queue_up([absent, present])
    while present.view["status"] == "playing":
        play_turn(present) if present.is_to_move else present.world.let_time_out(present)


def test_two_entrants_who_never_come_get_no_rating_and_no_point(world):
    evening = Evening(world, 2, rounds=1)
    evening.start()
    world.wait(HOUR)
    assert evening.get()["status"] == "finished"
    assert set(evening.points().values()) == {0}
    for player in evening.players:
        assert (result_of(player), rating_of(player)) == ((0, "excused"), (1500, 0))


def test_the_first_absence_in_seven_days_is_excused_and_later_ones_are_losses(world):
    absent, present, notes = world.connect(), world.connect(), []
    for days in (0, 6, 6, 8):
        world.wait(days * DAY)
        stay_away(absent, present)
        notes.append(result_of(absent)[1])
        assert result_of(present) == (0, "opponent_absent")
    assert notes == ["excused", "absent", "absent", "excused"]
    assert rating_of(present) == (1500, 0)
    rating, matches = rating_of(absent)
    assert (rating < 1500, matches) == (True, 2)


def test_one_who_has_moved_and_then_stays_away_loses(world):
    leaver, other = world.rated()
    play_turn(leaver)
    while other.view["status"] == "playing":
        play_turn(other) if other.is_to_move else world.let_time_out(other)
    assert result_of(leaver) < (0, None)
    assert rating_of(leaver)[1] == 1


def test_resigning_at_once_ten_times_lifts_nobody(world):
    main, second = world.connect(), world.connect()
    for _ in range(ESTABLISHED_FROM):
        beat(main, second, unplayed=True)
    assert (rating_of(main), result_of(main), board(main)) == ((1500, 0), (0, "early_forfeit"), [])
    assert rating_of(second)[0] < 1400
    assert main.ok("get_profile")["ratings"] == []
    (last, *_) = main.ok("get_history")["matches"]
    assert {each.get("rating_note") for each in last["players"]} == {"early_forfeit", None}


def test_those_who_stay_are_rated_against_each_other_and_not_against_an_early_leaver(world):
    leaver, *others = world.rated(3, game="quick")
    leaver.ok("resign", table=leaver.table)
    play_until(others)
    assert sum(result_of(each)[0] for each in others) == 0
    assert [rating_of(each)[1] for each in (leaver, *others)] == [1, 1, 1]
    assert result_of(leaver)[0] < 0


def test_the_leaderboard_needs_five_accounts_and_an_accounts_bots_are_one(world):
    player, owner = world.connect(), world.connect()
    for other in [owner, *(owner.make_bot(f"Robot {name}") for name in "ABCDE")] * 2:
        beat(other, player, unplayed=True)
    assert (board(player), player.ok("get_profile")["opponents_needed"]) == ([], 4)
    for _ in range(4):
        assert board(player) == []
        beat(world.connect(), player, unplayed=True)
    assert (board(player), player.ok("get_profile")["opponents_needed"]) == ([(1, player.id)], 0)


def test_whoever_was_on_the_leaderboard_stays(world):
    establish(world, "veteran", 1700)
    veteran = world.connect("veteran")
    beat(veteran, world.connect())
    assert board(veteran) == [(1, "veteran")]


def test_opponents_from_before_they_were_counted_are_found_in_the_history(world):
    player, others = world.connect(), [world.connect() for _ in range(5)]
    for other in (others * 2)[:-1]:
        beat(other, player, unplayed=True)
    item = world.store.get(key := career_key(player.id))
    body = json.dumps({**json.loads(item.body), "opponents": None}).encode()
    world.store.commit({key: Put(item.version, replace(item, version="earlier", body=body))})
    beat(others[0], player, unplayed=True)
    assert board(player) == [(1, player.id)]


def test_the_operator_sees_whom_a_suspect_beats_and_resets_their_rating(world):
    establish(world, "suspect", 1700)
    suspect, feeder, honest = world.connect("suspect"), world.connect(), world.connect()
    for loser in (feeder, feeder.make_bot("Robot")):
        beat(suspect, loser)
    play_a_deal(queue_up([suspect, honest]))
    suspect.ok("resign", table=suspect.table)
    rivals = rivals_of(Transaction(world.platform, world.time), "suspect")
    assert [(r.account.id, r.matches, r.beaten, r.left, r.gained > 0) for r in rivals] == [
        (feeder.id, 2, 2, 2, True),
        (honest.id, 1, 0, 0, False),
    ]
    moderation.reset_rating(world.platform, "suspect")
    assert (rating_of(suspect), board(suspect)) == ((1500, 0), [])
    assert suspect.ok("get_profile")["opponents_needed"] == 5
