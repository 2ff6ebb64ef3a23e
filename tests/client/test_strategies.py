"""Strategies, good and bad, and the help that they get."""

import json
import shlex
from pathlib import Path
from random import Random
from typing import get_type_hints

import pytest

from tests.client.people import ONE_DEAL, own_moves, zolik
from zolik import client
from zolik.client import best_melds, check_move, computer_move, going_out, opening, shapes
from zolik.client.strategies import Seat
from zolik.client.views import offline_view, parse_move, plain_move, seat_view_of
from zolik.protocol import views
from zolik.rules.cards import DECK
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.match import Match
from zolik.rules.refusals import IllegalMove
from zolik.rules.view import view_of


def shown(match):
    return offline_view(match, "table", ["A", "B"])


def holding(hand, step="play", **changes):
    view = shown(Match.start(2, CLASSIC, bytes(32)))
    return view | {"hand": hand.split(), "step": step, "turns": 2, "discards": ["9S"], **changes}


def test_the_public_names_are_those_that_the_page_documents():
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")
    methods = [name for name in vars(client.Client) if not name.startswith("_")]
    assert [name for name in (*client.__all__, *methods) if f"`{name}" not in page] == []


@pytest.mark.parametrize("name", ["View", "SeatedPlayer", "Meld", "RecentMove"])
def test_the_types_have_the_wires_fields(name):
    assert get_type_hints(getattr(shapes, name)).keys() == getattr(views, name).model_fields.keys()


def test_the_solver_speaks_plain_json():
    assert best_melds(["10h", "JH", "jk", "KH", "2C"]) == [["TH", "JH", "JK", "KH"]]
    assert opening(holding("2H 3H 4H 9C")) is None
    meld = {"type": "meld", "cards": ["9S", "TS", "JS", "QS", "KS"]}
    assert opening(holding("TS JS QS KS 2C 5D", "draw")) == {"type": "take", "plays": [meld]}
    assert going_out(holding("TS JS QS KS 2C 5D", "draw")) is None
    assert going_out(holding("9S TS JS QS KS 2C")) == [
        {"type": "lay", "plays": [meld]},
        {"type": "discard", "card": "2C"},
    ]
    finished = holding("9S TS JS QS KS 2C", None, turn=None, status="finished")
    assert (opening(finished), going_out(finished)) == (None, None)
    assert check_move(finished, {"type": "draw"}).code == "match_over"


def test_a_refusal_has_the_servers_details():
    lay = {"type": "lay", "plays": [{"type": "meld", "cards": ["2H", "3H", "4H"]}]}
    refusal = check_move(holding("2H 3H 4H 9C"), lay)
    assert (refusal.code, refusal.details) == ("opening_too_low", {"value": 9, "needed": 42})


def test_a_move_is_checked_from_a_view_as_the_rules_judge_it_with_every_card_known():
    random, match = Random(1), Match.start(2, Rules(deals=2), bytes(32))
    while not match.is_over:
        view, seat = shown(match), match.position.turn
        assert seat_view_of(view) == view_of(match, seat)
        sound = computer_move(view)
        plays = sound.get("plays") or [{"type": "meld", "cards": random.choices(view["hand"], k=3)}]
        discards = [{"type": "discard", "card": random.choice(c)} for c in (view["hand"], DECK)]
        layings = [{"type": kind, "plays": plays} for kind in ("take", "lay")]
        for move in ({"type": "draw"}, *discards, *layings):
            try:
                code = match.after(seat, parse_move(move)) and None
            except IllegalMove as illegal:
                code = illegal.code
            assert getattr(check_move(view, move), "code", None) == code
        match = match.after(seat, parse_move(sound))


@pytest.mark.parametrize(
    ("strategy", "reason"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError: division by zero"),
        (lambda view: exit(3), "raised SystemExit: 3"),
        (lambda view: view.clear(), "chose None, which is refused: move: must be an object"),
        (lambda view: {"type": "pass"}, "its type must be one of"),
        (lambda view: {"type": "discard", "card": "XX"}, "move.card: not a card"),
        (lambda view: {"type": "discard", "card": view["hand"][0]}, "wrong_step"),
    ],
)
def test_the_turn_of_a_strategy_that_fails_is_finished_as_the_clock_would(strategy, reason):
    start, failures = Match.start(2, CLASSIC, bytes(32)).after_timeout(), []
    seat, match = Seat(strategy, failures.append), start
    for _ in range(2):
        match = match.after(1, seat.move(shown(match)))
    assert match.position == start.after_timeout().position
    [failure] = failures
    assert reason in failure.reason
    assert failure.view == shown(start)


def test_a_strategy_may_spoil_its_view():
    def spoiler(view):
        return {"type": "discard", "card": view["hand"].pop(0).lower()}

    move = Seat(spoiler, pytest.fail).move(holding("2C 3D"))
    assert plain_move(move) == {"type": "discard", "card": "2C"}


def test_a_class_gets_an_instance_for_each_match_and_an_object_is_kept(owner):
    made = []

    class Keeper:
        def __init__(self):
            self.tables = set()
            made.append(self)

        def choose(self, view):
            self.tables.add(view["table"])
            return computer_move(view)

    bot, kept = owner.new_bot(), Keeper()
    for strategy in (Keeper, Keeper, kept, kept):
        bot.practice(strategy, rules=ONE_DEAL)
    assert [len(each.tables) for each in made] == [2, 1, 1]
    with pytest.raises(TypeError, match="A strategy is"):
        bot.practice("normal")


def test_a_failure_is_reported_with_a_command_that_runs_it_again(owner):
    Path("my bot.py").write_text("def choose(view):\n    return view['hand']['best']\n")
    flags = "--server", owner.url, "--practice", "easy", "--rules", json.dumps(ONE_DEAL)
    run = zolik("bot", "my bot.py", *flags, ZOLIK_TOKEN=owner.new_token())
    assert run.exit_code == 0
    assert "Finished in place 2 of 2" in run.stdout
    assert run.stderr.count("raised TypeError") > run.stderr.count('my bot.py", line 2') == 1
    assert len(list(Path("zolik-failures").iterdir())) == 1
    command = shlex.split(run.stderr.partition("To run it again: ")[2].splitlines()[0])[1:]
    again = zolik(*command)
    assert (again.exit_code, "line 2" in again.stderr) == (1, True)
    Path("my bot.py").write_text("from zolik.client import computer_move as choose\n")
    assert json.loads(zolik(*command).stdout)["type"] in ("draw", "take", "discard")


def test_the_arena_shows_the_view_that_the_socket_shows(owner):
    seen = []
    last = owner.new_bot().practice(
        lambda v: seen.append(v) or computer_move(v), rules={"deals": 2}
    )
    file = owner.client.download_match(last["table"])
    assert len(seen) == len(own_moves(owner.client, last))
    match = Match.start(2, Rules(deals=2), bytes.fromhex(file["secret"]))
    own = {"table", "version", "kind", "allows", "now", "deadline", "players"}
    for entry in (entry for deal in file["deals"] for entry in deal["moves"]):
        if entry["seat"] == last["seat"]:
            online, offline = seen.pop(0), shown(match)
            assert online.keys() == offline.keys()
            assert {name for name in online if online[name] != offline[name]} <= own
            for there, here in zip(online["players"], offline["players"], strict=True):
                differing = {name for name in there | here if there[name] != here[name]}
                assert differing <= {"id", "name", "kind", "level"}
        match = match.after(entry["seat"], parse_move(entry["move"]))
