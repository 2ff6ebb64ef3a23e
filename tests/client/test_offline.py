"""What an author has with no server: the game, the moves to choose from, and the review."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.client.people import zolik
from zolik.client import ClientError, Game, Refused, computer_move, review, sensible_moves


def played(game, seed, choose):
    """Each step of a whole match."""
    views, steps = game.reset(seed), []
    while game.turn is not None:
        steps.append(game.step(choose(views[game.turn])))
        views = steps[-1].views
    return steps


@pytest.fixture(scope="module")
def match():
    random, game = Random(1), Game(2, {"deals": 2, "opening_points": 0})
    played(game, 1, lambda v: random.choice(sensible_moves(v)) if v["seat"] else computer_move(v))
    return game.match_file()


def test_each_seat_gets_its_own_view_and_its_penalties_deal_by_deal():
    game = Game(3, {"deals": 2})
    steps = played(game, "seed", computer_move)
    assert [step.penalties for step in steps if any(step.penalties)] == steps[-1].views[0]["scores"]
    assert [step.is_over for step in steps] == [False] * (len(steps) - 1) + [True]
    views = game.reset("seed")
    assert [(view["seat"], len(view["hand"])) for view in views] == [(0, 15), (1, 14), (2, 14)]
    assert [bool(sensible_moves(view)) for view in views] == [True, False, False]
    assert game.reset("seed")[0]["hand"] == views[0]["hand"] != game.reset()[0]["hand"]


def test_an_illegal_move_is_refused_and_changes_nothing():
    game = Game()
    view = game.reset(1)[0]
    for move, code in (({"type": "draw"}, "wrong_step"), ("draw", "bad_request")):
        with pytest.raises(Refused) as refusal:
            game.step(move)
        assert refusal.value.code == code
    assert game.step(computer_move(view)).views[0]["recent"][0]["n"] == 1


@pytest.mark.parametrize(
    "wrong", [lambda: Game(5), lambda: Game(2, {"deal": 1}), lambda: Game().match_file()]
)
def test_a_wrong_call_says_why(wrong):
    with pytest.raises(ValueError, match=r"seats 2 to 4|deal|not over"):
        wrong()


def test_the_command_prints_the_librarys_review_of_a_file_that_verifies(match):
    Path("match.json").write_text(json.dumps(match))
    assert zolik("verify", "match.json").exit_code == 0
    found = review(match)
    assert json.loads(zolik("review", "match.json", "--json").stdout) == found
    sensible, careless = found["players"]
    assert careless["lost"] > 2 * sensible["lost"]
    text = zolik("review", "match.json").stdout
    assert all(mistake["reason"] in text for mistake in found["mistakes"])
    better = [json.loads(line.split()[1]) for line in text.splitlines() if " better {" in line]
    assert better == [e["better"] for e in sorted(found["mistakes"], key=lambda e: e["seat"])]


def test_a_file_that_is_missing_or_altered_is_not_reviewed(match):
    altered = match | {"secret": "00" * 32}
    with pytest.raises(ClientError):
        review(altered)
    Path("altered.json").write_text(json.dumps(altered))
    Path("empty.json").touch()
    for name in ("altered.json", "empty.json", "missing.json"):
        run = zolik("review", name)
        assert (run.exit_code, run.stderr.startswith(f"{name} cannot be reviewed: ")) == (1, True)
