"""Items as format 1 stored them. Never make the file again: every later release must open it."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

from tests.support.moves import moves_of
from tests.support.world import play_until
from zolik.service.core.store import Item, Key, Put


@pytest.fixture
def reopened(world):
    for line in Path(__file__).with_name("format-1.jsonl").read_text().splitlines():
        row = json.loads(line)
        item = Item(row["version"], row["format"], b64decode(row["body"]), row["expires_at"])
        world.store.commit({Key(row["pk"], row["sk"]): Put(None, item)})
    world.time = 1_798_160_072_000
    return world


def test_a_live_match_plays_on(reopened):
    players = [reopened.connect("first"), reopened.connect("second")]
    view = players[0].view
    assert " ".join(view["hand"]) == "5C KC JS AD KD QC 3S 6C JK 7S 5H 6H JC 8S"
    assert (view["scores"], view["players"][view["seat"]]["name"]) == ([[0, 246, 10]], "Žluté eso")
    last = play_until(players)["recent"][-1]["n"]
    moves = moves_of(reopened.store, reopened.table(view["table"]))
    assert [entry.n for entry in moves] == list(range(1, last + 1))
    assert reopened.connect("practising").play()["kind"] == "practice"


def test_names_and_waits_still_hold(reopened):
    host, queued = reopened.connect("host"), reopened.connect("queued")
    assert host.refused("set_name", name="ŽLUTÉ ESO") == "name_taken"
    reopened.connect().ok("join_table", code="WFG4M2")
    reopened.connect().ok("join_queue", seats=2)
    assert (host.view["rules"]["target"], queued.view["kind"]) == (300, "rated")
