"""`zolik verify`, on a match as the server gave it, as people save it, and as nobody should."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.client.people import zolik
from tests.support.fuzz import spoilt
from tests.support.world import World, play_until
from zolik.client import downloads
from zolik.local.database import Database
from zolik.local.store import SqliteStore

FUZZ = settings(
    max_examples=200,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    """Two deals, whose first turn the clock played."""
    database = Database(tmp_path_factory.mktemp("verify") / "games.sqlite")
    world = World(SqliteStore(database))
    first, _ = players = world.private(deals=2)
    first.ok("set_name", name="Žluté eso")
    world.let_time_out(first)
    play_until(players)
    first.request = lambda action, fields: first.ok(action, **fields)
    yield downloads.match(first, first.table)
    database.close()


def verify(content, *flags):
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    Path("match.json").write_bytes(raw)
    result = zolik("verify", "match.json", *flags)
    if result.exit_code:
        (line,) = result.output.splitlines()
        assert (result.exit_code, line[:19], len(line) < 500) == (1, "FAILED match.json: ", True)
    return result.output


def changed(match, path, value):
    match = deepcopy(match)
    reduce(getitem, path[:-1], match)[path[-1]] = value
    return match


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_that_was_saved_again_verifies(match, encoding, line_end):
    text = json.dumps(match, indent=2, sort_keys=True, ensure_ascii=False) + "\n"
    assert verify(text.replace("\n", line_end).encode(encoding)).startswith("OK")


def test_it_says_what_it_proves_and_holds_the_file_to_a_given_commitment(match):
    own = match["commitment"]
    assert f"the table showed you this commitment:\n{own}\nIt does not prove" in verify(match)
    assert "the one that you gave" in verify(match, "--commitment", f" {own.upper()} ")
    assert "not the one given" in verify(match, "--commitment", own[::-1])


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["secret"], "00" * 32, "not the SHA-256 of the secret"),
        (["secret"], "secret", "not 32 bytes"),
        (["format"], 99, "Upgrade zolik"),
        (["deals", 1, "hands", 0, 2], "XX", "Deal 2: card 3 in the hand of seat 0"),
        (["deals", 0, "moves", 0, "move", "card"], "JK", "move 1: the clock's move"),
        (["deals", 0, "moves", 1, "seat"], 0, "move 2: the seat"),
        (["deals", 0, "moves", 1, "move"], {"type": "discard", "card": "2S"}, "(wrong_step)"),
        (["deals", 0, "moves", 1, "move", "type"], "cheat", "damaged at deals.0.moves.1.move"),
        (["deals", 0, "moves"], [], "Deal 1: the list of penalties"),
        (["deals", 1, "penalties"], [1, 1], "Deal 2: the list of penalties"),
        (["players", 1, "total"], -1, "The total of seat 1"),
        (["players", 0, "place"], 3, "The place of seat 0"),
        (["players", 0, "left"], True, "Whether seat 0 left"),
        (["rules", "deals"], 1, "Deal 2 follows the end of the match"),
        (["ending"], "left", 'The ending is "left"'),
    ],
)
def test_the_first_thing_that_differs_is_named(match, path, value, cause):
    assert cause in verify(changed(match, path, value))


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b" \n", "empty"),
        (b"[]", "not a JSON object"),
        (b'{"format": 1, "deals": [', "cut short"),
        (b'{"format": 1, "format": 1}', "twice"),
        (b"[" * 100_000, "nested"),
        (b"[" + b"0," * 2_000_000, "far larger"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_match(raw, cause):
    assert cause in verify(raw)


def paths_in(value, path=()):
    inner = value.items() if isinstance(value, dict) else ()
    for key, each in enumerate(value[:4]) if isinstance(value, list) else inner:
        yield (*path, key)
        yield from paths_in(each, (*path, key))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just("JK"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("type"), inner),
    max_leaves=4,
)


@FUZZ
@given(st.data())
def test_any_value_anywhere_gets_a_verdict_and_no_other_hand_or_score_passes(match, data):
    path = data.draw(st.sampled_from(list(paths_in(match))))
    other = changed(match, path, data.draw(VALUES))
    if verify(other).startswith("OK"):
        for name in ("hands", "penalties"):
            assert [deal[name] for deal in other["deals"]] == [d[name] for d in match["deals"]]


@FUZZ
@given(st.data())
def test_any_damage_to_the_text_gets_a_verdict(match, data):
    text = data.draw(spoilt(json.dumps(match)))
    assert verify(text.encode(errors="surrogatepass")).startswith(("OK", "FAILED"))
