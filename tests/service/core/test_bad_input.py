"""Bad input gets an error that names its cause, and changes nothing."""

import itertools
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.fuzz import spoilt
from tests.support.world import World
from zolik.service.app import ACTIONS

FUZZED = itertools.count()


@pytest.fixture
def starter(sqlite_store):
    world = World(sqlite_store)
    player, _ = world.rated()
    commits = len(world.store.commits)
    yield player
    assert (len(world.store.commits), world.monitor.faults) == (commits, [])


def lay(play):
    return {"move": {"type": "lay", "plays": [play]}}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        "[]",
        '"hello"',
        "[" * 16_000 + "]" * 16_000,
        '{"action": "ping", "id": "1", "x": ' + '{"x":' * 5000 + "1" + "}" * 5001,
        '{"action": "ping", "id": "1", "x": NaN}',
        '{"action": "ping", "id": "1", "x": ' + "9" * 30_000 + "}",
        '{"action": "ping", "id": "\\ud800"}',
        '{"action": "ping", "id": "\ud800"}',
        '{"action": "ping"}',
        '{"action": "ping", "id": 7}',
        '{"action": "ping", "id": ""}',
        '{"action": "ping", "id": "' + "x" * 65 + '"}',
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_an_unreadable_request_is_answered_with_a_null_id(starter, text):
    reply = starter.exchange(text)
    assert (reply["code"], reply["id"]) == ("bad_request", None)


@pytest.mark.parametrize(
    ("action", "fields", "field"),
    [
        (None, {}, "action"),
        (["ping"], {}, "action"),
        ("practice", {}, "seats"),
        *(("join_queue", {"seats": seats}, "seats") for seats in (1, 5, "2", 2.5, True, None)),
        ("join_queue", {"seats": 2, "game": "blitz"}, "game"),
        ("join_queue", {"seats": 2, "with_bots": 1}, "with_bots"),
        ("practice", {"seats": 2, "level": "god"}, "level"),
        ("practice", {"seats": 2, "rules": []}, "rules"),
        *(
            ("create_table", {"seats": 2, "rules": {name: value}}, f"rules.{name}")
            for name, values in {
                "step_seconds": (1, 601, "60"),
                "target": (0, 2001, None),
                "deals": (0, 21),
                "opening_points": (-1, 101),
                "low_ace_points": (5, True),
                "opening_round": (0, 6),
                "must_discard_last": (0, "false"),
                "type": ("type",),
                "jokers": (2,),
            }.items()
            for value in values
        ),
        ("join_table", {"code": 123456}, "code"),
        ("set_name", {"name": "x"}, "name"),
        ("set_name", {"name": {"first": "x"}}, "name"),
        ("sync", {"table": "x" * 3000}, "table"),
        ("move", {"version": "1", "move": {"type": "draw"}}, "version"),
        ("move", {"move": "draw"}, "move"),
        ("move", {"move": {}}, "move"),
        ("move", {"move": {"type": "timeout"}}, "move"),
        ("move", {"move": {"type": ["draw"]}}, "move"),
        ("move", {"move": {"type": "discard", "card": "1S"}}, "move.card"),
        ("move", {"move": {"type": "lay", "plays": []}}, "move.plays"),
        ("move", lay({"type": "meld", "cards": []}), "move.plays.0.cards"),
        ("move", lay({"type": "meld", "cards": "5H6H7H"}), "move.plays.0.cards"),
        ("move", lay({"type": "meld", "cards": ["5H"] * 2000}), "move.plays.0.cards"),
        ("move", lay({"type": "meld", "cards": ["5H", 6]}), "move.plays.0.cards.1"),
        ("move", lay({"type": "swap", "meld": "0", "card": "5H"}), "move.plays.0.meld"),
        (
            "move",
            lay({"type": "lay_off", "meld": 0, "cards": ["5H"], "end": 1}),
            "move.plays.0.end",
        ),
    ],
)
def test_a_malformed_request_names_its_field(starter, action, fields, field):
    reply = starter.send(action, id="mine", **starter.here() | fields)
    assert (reply["code"], reply["id"], reply["field"]) == ("bad_request", "mine", field)
    assert reply["message"].startswith(f"{field}: ")


@pytest.mark.parametrize("action", ["fly", "$connect", "$disconnect", "$default"])
def test_an_unknown_action(starter, action):
    assert starter.refused(action) == "unknown_action"


def test_another_players_table_looks_like_no_table(world):
    starter, _ = world.rated()
    stranger = world.connect()
    commits = len(world.store.commits)
    for action in ("sync", "resign", "lift_discard", "move"):
        request = {"id": "x", "version": 1, "move": {"type": "draw"}}
        reply = stranger.send(action, table=starter.table, **request)
        assert reply["code"] == "not_found"
        assert reply == stranger.send(action, table="no\0ne'", **request)
    assert stranger.refused("get_player", player="nobody") == "not_found"
    assert len(world.store.commits) == commits
    assert stranger.refused("join_table", code=" - ") == "not_found"


@pytest.mark.parametrize("version", [0, 2, -1, 10**30])
def test_a_move_for_another_version_gets_the_current_view(starter, version):
    reply = starter.send("move", table=starter.table, version=version, move={"type": "draw"})
    assert (reply["code"], reply["view"]) == ("stale_version", starter.sync())


def test_an_illegal_move_gets_the_rules_code(starter):
    assert starter.refused("move", **starter.here(), move={"type": "draw"}) == "wrong_step"


def test_cards_are_read_in_any_case_and_unknown_fields_are_ignored(world):
    starter, _ = world.rated()
    card = next(card for card in starter.view["hand"] if card[0] == "T")
    view = starter.play({"type": "discard", "card": "10" + card[1].lower(), "why": "?"}, extra=1)
    assert view["recent"][-1]["move"] == {"type": "discard", "card": card}


WORDS = st.sampled_from(
    "type plays cards card meld end draw take lay discard lay_off swap 5H JK low deals".split()  # noqa: SIM905
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)
REQUESTS = [
    json.dumps({"id": "1", "table": "TABLE", "version": 1, **fields})
    for fields in (
        {"action": "move", "move": {"type": "discard", "card": "CARD"}},
        {"action": "move", "move": {"type": "lay", "plays": [{"type": "meld", "cards": ["JK"]}]}},
        {"action": "create_table", "seats": 3, "rules": {"deals": 2, "step_seconds": None}},
        {"action": "create_tournament", "name": "Večer", "seats": 2, "rounds": 3, "starts_at": 1},
        {"action": "get_match", "after": "1:0"},
        {"action": "set_name", "name": "Žluté eso"},
    )
]
FIELDS = sorted({name for action in ACTIONS.values() for name in action.request.model_fields})


@settings(
    max_examples=400,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(st.sampled_from(list(ACTIONS)), st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=3))
def test_no_json_makes_the_server_fail(sqlite_store, action, fields):
    world = World(sqlite_store)
    player = world.connect(f"fuzzed-{next(FUZZED)}", hello=False)  # One may delete itself.
    usual = {"action": action, "id": "1", "table": "t", "version": 1, "seats": 2}
    reply = player.exchange(json.dumps(usual | fields))
    assert reply.get("code") != "server_error", world.monitor.faults


@settings(
    max_examples=400,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(st.sampled_from(REQUESTS).flatmap(spoilt))
def test_no_text_makes_the_server_fail_or_change_a_table_that_it_refuses(sqlite_store, text):
    world = World(sqlite_store, seed=next(FUZZED))
    player = world.connect(f"fuzzed-{next(FUZZED)}")
    view = player.ok("practice", seats=2)["view"]
    text = text.replace("TABLE", view["table"]).replace("CARD", view["hand"][0])
    reply = player.exchange(text)
    assert world.monitor.faults == []
    assert reply["type"] == "ok" or world.table(view["table"]).version == view["version"]
