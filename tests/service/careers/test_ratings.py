"""Ratings, profiles and the leaderboard."""

import pytest

from tests.support.ratings import board, establish, rating_of
from tests.support.world import DAY, World, beat, play_a_deal, play_until, queue_up
from zolik.service.careers import elo
from zolik.service.careers.career import MOST_POINTS
from zolik.service.core.player import ESTABLISHED_FROM
from zolik.service.core.store import Conflict, StoreError
from zolik.service.operator import moderation


def test_a_shared_place_is_a_draw_and_an_upset_is_worth_more():
    def changes(*players, quick=False, matches=50):
        return elo.changes([elo.Rated(r, matches, place) for r, place in players], quick=quick)

    assert changes((1500, 1), (1500, 1)) == [0, 0]
    first, second, third = changes((1500, 1), (1500, 1), (1500, 3))
    assert first == second > 0 > third
    assert changes((1400, 1), (1700, 1))[0] > 0
    assert changes((1400, 1), (1700, 2))[0] > changes((1700, 1), (1400, 2))[0] >= 0
    win = [(1500, 1), (1500, 2)]
    assert changes(*win, matches=0)[0] > changes(*win)[0] > changes(*win, quick=True)[0] > 0


def test_a_table_says_that_it_is_rated_and_its_result_shows_each_change(world):
    winner, loser = world.rated()
    assert winner.view["rated"]
    assert [(p["rating"], p["provisional"]) for p in winner.view["players"]] == [(1500, True)] * 2
    play_a_deal([winner, loser])
    loser.ok("resign", table=loser.table)
    won, lost = winner.view["players"]
    assert won["rating_change"] == -lost["rating_change"] > 0
    assert (rating_of(winner), rating_of(loser)) == ((won["rating"], 1), (lost["rating"], 1))
    assert won["rating"] == 1500 + won["rating_change"]


def test_a_leaver_loses_to_all_who_stayed(world):
    leaver, *others = world.rated(3, game="quick")
    play_a_deal([leaver, *others])
    leaver.ok("resign", table=leaver.table)
    assert rating_of(leaver) == (1500, 0)
    changes = [player["rating_change"] for player in play_until(others)["players"]]
    assert changes[0] == -round(elo.FITTED.step(0, quick=True) / 2)
    assert min(changes[1:]) >= 0


def test_private_practice_and_cancelled_tables_change_no_rating(world):
    host, guest = world.private()
    assert not host.view["rated"]
    guest.ok("resign", table=guest.table)
    host.ok("resign", table=host.ok("practice", seats=2)["view"]["table"])
    moderation.end_table(world.platform, queue_up([host, guest])[0].table)
    assert (host.view["ending"], host.view["players"][0]["place"]) == ("cancelled", None)
    assert rating_of(host) == rating_of(guest) == (1500, 0)


def test_a_result_that_leaves_a_rating_unchanged_keeps_its_leaderboard_row(world):
    establish(world, "giant", 2900)
    establish(world, "dwarf", 1000)
    giant, dwarf = world.connect("giant"), world.connect("dwarf")
    beat(giant, dwarf)
    assert (rating_of(giant), rating_of(dwarf)) == ((2900, 51), (1000, 51))
    assert board(giant) == [(1, "giant"), (2, "dwarf")]


@pytest.mark.parametrize("mishap", ["twin", "reported conflict", "dies after", "dies before"])
def test_a_result_that_is_retried_counts_once(world, mishap):
    winner, loser = world.rated()
    play_a_deal([winner, loser])

    def resign():
        return loser.send("resign", id="once", table=loser.table)

    def fail(error):
        raise error

    if mishap == "twin":
        world.store.before_commit = resign
    elif mishap == "dies before":
        world.store.before_commit = lambda: fail(StoreError("down"))
    else:
        error = Conflict() if mishap == "reported conflict" else StoreError("down")
        world.store.after_commit = lambda: fail(error)
    resign()
    assert resign()["type"] == "ok"
    world.wait(DAY)
    assert rating_of(winner) == (1500 + round(elo.FITTED.first_step / 2), 1)
    assert len(winner.ok("get_history")["matches"]) == 1
    assert winner.ok("get_profile")["played"]["matches"] == 1
    assert world.monitor.take_faults() == (["request_failed"] if "dies" in mishap else [])


def test_a_profile_counts_matches_wins_and_penalties(world):
    players = world.rated(game="quick")
    view = play_until(players)
    beat(*players)
    second = players[0].view["players"][players[0].view["seat"]]
    players[0].ok("resign", table=players[0].ok("practice", seats=2)["view"]["table"])
    own = view["players"][0]
    profile = players[1].ok("get_profile", player=players[0].id)
    penalty = round((own["total"] + second["total"]) / (len(view["scores"]) + 1), 1)
    wins = 1 + (own["place"] == 1)
    assert profile["played"] == {"matches": 2, "wins": wins, "penalty_per_deal": penalty}
    assert profile["practised"] == {"matches": 1, "wins": 0, "penalty_per_deal": None}
    ratings = [point["rating"] for point in profile["ratings"]]
    assert ratings == [own["rating"], profile["player"]["rating"]]


def test_a_long_chart_is_thinned_and_keeps_both_ends(sqlite_store):
    world = World(sqlite_store)
    one, other = world.connect(), world.connect()
    for _ in range(MOST_POINTS + 20):
        beat(other, one, unplayed=True)
    profile = one.ok("get_profile")
    assert 100 < len(profile["ratings"]) <= MOST_POINTS
    ends = [profile["ratings"][at]["rating"] for at in (0, -1)]
    assert ends == [1500 - round(elo.FITTED.first_step / 2), profile["player"]["rating"]]


def test_the_leaderboard_takes_a_player_once_established_and_bots_apart(world):
    person, others = world.connect(), [world.connect() for _ in range(4)]
    bot = world.connect().make_bot("Robot")
    for other in others:
        for each in (person, bot):
            beat(other, each, unplayed=True)
    for _ in range(ESTABLISHED_FROM - len(others)):
        assert board(person) == []
        beat(person, bot)
    assert (board(person), board(person, kind="bot")) == ([(1, person.id)], [(1, bot.id)])
    assert person.ok("get_player")["player"]["provisional"] is False
    beat(bot, person)
    assert board(person) == [(1, person.id)]


def test_equal_ratings_share_a_rank_across_pages_and_a_page_costs_the_same(sqlite_store):
    world = World(sqlite_store)
    reader, costs = world.connect(), []
    for numbers in (range(60), range(60, 600)):
        for number in numbers:
            establish(world, f"p{number:03}", 2000 - number // 4)
        world.store.reads.clear()
        reader.ok("get_leaderboard")
        costs.append(len(world.store.reads))
    assert costs[0] == costs[1]
    assert board(reader) == [(n // 4 * 4 + 1, f"p{n:03}") for n in range(600)]
    assert reader.send("get_leaderboard", after="nonsense")["field"] == "after"
