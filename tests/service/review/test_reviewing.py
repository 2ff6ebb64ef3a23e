"""`get_review` and `get_moment`."""

import pytest

from tests.support.world import DAY, idle_move, play_until, to_move
from zolik.client import review
from zolik.service.core.limits import DAILY


@pytest.fixture
def players(world):
    """After two deals, in whose first turns they did nothing but draw and discard."""
    players = world.private(deals=2, opening_points=0)
    while players[0].view["turns"] < 8:
        to_move(players).play(idle_move(to_move(players).view))
    play_until(players)
    return players


def test_anybody_gets_the_review_that_the_matchs_file_gives(world, players):
    table, guest = players[0].table, world.guest()
    first, second = (guest.ok("get_review", table=table, deal=deal) for deal in (1, 2))
    whole = review(guest.ok("get_match", table=table)["match"])
    assert whole["mistakes"] == first["review"]["mistakes"] + second["review"]["mistakes"] != []
    assert [first["penalties"], second["penalties"]] == players[0].view["scores"]
    for seat, total in enumerate(whole["players"]):
        parts = [each["review"]["players"][seat] for each in (first, second)]
        assert total["lost"] == pytest.approx(sum(part["lost"] for part in parts))
    assert guest.refused("get_review", table=table, deal=3) == "not_found"


def test_a_match_in_progress_is_not_found_even_in_its_finished_deals(world):
    players = world.private(deals=2, opening_points=0)
    play_until(players, lambda view: view["scores"])
    for asker in (players[0], world.connect()):
        assert asker.refused("get_review", table=players[0].table, deal=1) == "not_found"
        assert asker.refused("get_moment", table=players[0].table, deal=1, n=1) == "not_found"


def test_a_moment_is_the_table_as_it_was_and_a_move_tried_there_changes_nothing(world):
    players, seen = world.private(deals=1, opening_points=0), {}
    while players[0].view["status"] == "playing":
        mover = to_move(players)
        before = mover.view
        seen[mover.play(idle_move(before) if before["turns"] < 8 else None)["recent"][-1]["n"]] = (
            before
        )
    asker, here = players[0], {"table": players[0].table, "deal": 1}
    mistakes = asker.ok("get_review", **here)["review"]["mistakes"]
    world.store.commits.clear()
    for mistake in mistakes[:3]:
        at = here | {"n": mistake["n"]}
        moment = asker.ok("get_moment", **at)
        for name in ("hand", "melds", "discards", "step", "turn", "seat", "stock"):
            assert moment["position"][name] == seen[mistake["n"]][name]
        assert asker.ok("get_moment", **at, move=moment["played"])["cost"] == mistake["cost"]
        assert asker.ok("get_moment", **at, move=mistake["better"])["cost"] == 0
    assert mistakes
    assert world.store.commits == []
    assert asker.refused("get_moment", **here, n=1, move={"type": "draw"}) == "wrong_step"
    assert asker.refused("get_moment", **here, n=9999) == "not_found"


def test_what_the_clock_and_a_leavers_computer_played_is_nobodys(sqlite_world):
    sleeper, *others = players = sqlite_world.private(3, deals=1, opening_points=0, step_seconds=10)
    sqlite_world.let_time_out(sleeper)
    sleeper.ok("resign", table=sleeper.table)
    play_until(others)
    found = players[1].ok("get_review", table=sleeper.table, deal=1)["review"]
    assert [each["decisions"] > 0 for each in found["players"]] == [False, True, True]
    assert found == review(sleeper.ok("get_match", table=sleeper.table)["match"])


def test_a_deal_that_was_broken_off_has_a_review_and_no_penalties(world):
    player = world.connect()
    player.ok("practice", seats=2)
    player.ok("resign", table=player.table)
    reply = player.ok("get_review", table=player.table, deal=1)
    assert (reply["penalties"], reply["deals"]) == (None, 1)


def test_reviews_are_charged_to_the_days_allowance(world, players, monkeypatch):
    monkeypatch.setitem(DAILY, "reviews", (2, DAILY["reviews"][1]))
    asker, here = players[0], {"table": players[0].table, "deal": 2}
    assert asker.refused("get_review", table="unknown", deal=1) == "not_found"
    for _ in range(2):
        asker.ok("get_review", **here)
    assert asker.refused("get_review", **here) == "rate_limited"
    world.wait(DAY)
    asker.ok("get_review", **here)
