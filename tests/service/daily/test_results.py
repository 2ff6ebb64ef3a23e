"""Places, streaks and the ends of days."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from tests.support.daily import play_out, today
from tests.support.rooms import Family
from tests.support.world import DAY, HOUR, SECOND
from zolik.client import computer_move
from zolik.service.core.transaction import transact
from zolik.service.daily.days import LISTED, day_at, end_of, find_day

pytestmark = pytest.mark.usefixtures("short")


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def utc(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()) * 1000


def test_equals_share_a_place_and_a_guest_has_one_without_being_listed(world):
    good, guest, idle = world.connect(), world.guest(), world.connect()
    worse, best = play_out(idle, idle_turns=30), play_out(good)
    assert play_out(guest) == best > worse
    assert today(guest)["you"] == {"margin": best, "place": 1, "streak": 1}
    seen = today(world.guest())
    assert (seen["players"], seen["you"], seen["expert"]) == (3, None, None)
    assert [(e["id"], e["place"], e["margin"]) for e in seen["standings"]] == [
        (good.id, 1, best),
        (idle.id, 3, worse),
    ]
    assert sum(band["players"] for band in seen["spread"]) == 3
    assert 0 <= worse - seen["spread"][0]["least"] < 25

    good.ok("delete_account")
    assert [each["id"] for each in today(idle)["standings"]] == [idle.id]
    world.wait(DAY)
    assert today(idle)["yesterday"] == {"place": 3, "players": 3}
    world.wait(DAY)
    assert "yesterday" not in today(idle)


def test_the_experts_margin_is_that_of_a_player_who_makes_its_moves(world):
    player = world.connect()
    player.ok("play_daily")
    while player.view["status"] == "playing":
        assert today(player)["expert"] is None
        player.play(computer_move(player.view, "expert"))
        world.wait(SECOND)
    assert today(player)["expert"] == today(player)["you"]["margin"]


def test_merely_reading_the_day_stores_nothing(world):
    reader = world.guest(hello=False)
    world.store.commits.clear()
    assert today(reader)["players"] == 0
    assert world.store.commits == []


def test_members_of_a_room_see_each_others_results_and_a_stranger_does_not(world):
    family = Family(world)
    play_out(family.guests[0])
    play_out(family.host, idle_turns=30)
    family.guests[1].ok("play_daily")
    shown = today(family.guests[1], **family.here)["room"]
    assert [(each["name"], each["place"]) for each in shown] == [("Děda", 1), ("Máma", 2)]
    assert world.connect().refused("get_daily", **family.here) == "not_found"
    world.wait(DAY)
    assert today(family.host, **family.here)["room"] == []


def test_a_streak_counts_days_in_a_row_that_were_played_out(world):
    player, streaks = world.connect(), []
    for does in ("play", "play", "resign", "play", "skip", "play"):
        before = today(player)["streak"]
        if does == "play":
            play_out(player)
        elif does == "resign":
            player.ok("resign", table=player.ok("play_daily")["view"]["table"])
        streaks.append((before, today(player)["streak"]))
        world.wait(DAY)
    assert streaks == [(0, 1), (1, 2), (2, 2), (0, 1), (1, 1), (0, 1)]


@pytest.mark.parametrize(
    ("day", "starts", "hours"),
    [
        ("2027-01-31", "2027-01-30T23:00", 24),
        ("2027-03-28", "2027-03-27T23:00", 23),
        ("2027-07-01", "2027-06-30T22:00", 24),
        ("2027-10-31", "2027-10-30T22:00", 25),
    ],
)
def test_a_day_is_pragues_and_a_streak_outlasts_a_change_of_time(world, day, starts, hours):
    start, end = utc(starts), utc(starts) + hours * HOUR
    days = [str(day_at(at)) == day for at in (start - 1, start, end - 1, end)]
    assert (days, end_of(date.fromisoformat(day))) == ([False, True, True, False], end)
    world.time = start - HOUR // 2
    player = world.connect()
    for at in (world.time, end - HOUR // 2, end):
        world.wait(at - world.time)
        play_out(player)
    assert today(player)["streak"] == 3


def test_a_day_of_100_000_players_costs_no_more_reads_than_one_of_ten(world):
    def reads_of_a_go():
        player = world.connect()
        world.store.reads.clear()
        play_out(player, idle_turns=30)
        return today(player), len(world.store.reads)

    def crowd(tx):
        day = find_day(tx, day_at(tx.at))
        tx.put(replace(day, margins=day.margins | dict.fromkeys(range(1000, 2000), 100)))

    for _ in range(LISTED):
        play_out(world.connect())
    among_ten = reads_of_a_go()[1]
    for _ in range(2 * LISTED):
        play_out(world.connect())
    transact(world.platform, world.time, crowd)
    seen, among_all = reads_of_a_go()
    assert (seen["players"] > 100_000, seen["you"]["place"] > 100_000) == (True, True)
    assert (among_all, len(seen["standings"])) == (among_ten, LISTED)
