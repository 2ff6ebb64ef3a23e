"""Whole matches through the handlers, on both stores."""

import hashlib
import json
import re
from collections import Counter
from statistics import median

import pytest

from tests.support.moves import moves_of
from tests.support.world import World, play_until, to_move
from zolik.opponents import levels
from zolik.rules.match import Match
from zolik.service.core.player import player_key


def replayed(world, view):
    """The match as the stored moves and the revealed secret give it."""
    table = world.table(view["table"])
    match = Match.start(len(view["players"]), table.match.rules, table.match.secret)
    for entry in (moves := moves_of(world.store, table)):
        match = match.after(entry.seat, entry.move, timeout=entry.timeout)
    assert list(match.log) == moves
    assert (match.position, match.scores) == (table.match.position, table.match.scores)
    return match


@pytest.mark.parametrize(
    "store", ["sqlite", pytest.param("dynamo", marks=pytest.mark.slow)], indirect=True
)
def test_two_players_from_the_queue_play_to_500(world):
    players = world.rated()
    commitment = players[0].view["commitment"]
    view = play_until(players)
    totals = [player["total"] for player in view["players"]]
    assert totals == [sum(column) for column in zip(*view["scores"], strict=True)]
    assert max(totals) >= 500 > max(map(sum, zip(*view["scores"][:-1], strict=True)))
    assert view["players"][totals.index(min(totals))]["place"] == 1
    assert (view["ending"], view["turn"], view["step"]) == ("target", None, None)
    assert hashlib.sha256(bytes.fromhex(view["secret"])).hexdigest() == commitment
    assert replayed(world, view).is_over
    for player in players:
        assert player.refused("move", **player.here(), move={"type": "draw"}) == "match_over"
        hello = player.hello()
        assert (hello["view"], hello["last_table"]) == (None, view["table"])
        assert hello["player"]["rating"] == view["players"][player.view["seat"]]["rating"] != 1500


@pytest.mark.parametrize(("seats", "deals"), [(3, 3), (4, 4)])
def test_a_quick_match_at_a_larger_table(world, seats, deals):
    view = play_until(world.rated(seats, game="quick"))
    assert view["rules"]["deals"] == deals
    assert len(view["scores"]) == deals or view["ending"] == "target"
    assert replayed(world, view).is_over


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_practice_is_always_the_players_turn(world, seats):
    player = world.connect()
    view = player.ok("practice", seats=seats, level="easy", rules={"deals": 2})["view"]
    assert (view["kind"], view["rated"]) == ("practice", False)
    computers = [each for each in view["players"] if each["kind"] == "computer"]
    assert [(each["id"], each["level"]) for each in computers] == [(None, "easy")] * (seats - 1)
    while player.view["status"] == "playing":
        assert player.is_to_move
        player.play()
    assert player.pushes("table") == []
    assert replayed(world, player.view).is_over


def test_a_match_with_time_outs_and_a_leaver_replays_at_any_point(world):
    leaver, *players = world.rated(3, game="quick")
    world.let_time_out(leaver)
    leaver.ok("resign", table=leaver.table)
    play_until(players, lambda view: view["deal"] == 2 and view["turns"] > 1)
    assert replayed(world, players[0].view).deal == 2
    players[0].ok("resign", table=leaver.table)
    log = replayed(world, players[0].view).log
    assert [entry.n for entry in log if entry.timeout] == [1]


def test_every_seat_hears_of_every_move_across_deals(world):
    players = world.private(4, deals=3)
    last = play_until(players)["recent"][-1]["n"]
    for player in players:
        views = [message["view"] for message in player.heard if message.get("view")]
        on_turn = [view for view in views if view["turn"] in (view["seat"], None)]
        heard = {entry["n"] for view in on_turn for entry in view["recent"]}
        assert heard == set(range(1, last + 1))
        assert [view["version"] for view in views] == sorted({view["version"] for view in views})


def test_no_message_shows_a_hidden_card_or_the_secret(world):
    players = world.rated(3, game="quick")
    while players[0].view["deal"] == 1:
        match = world.table(players[0].table).match
        position = match.position
        for seat, player in enumerate(players):
            player.refused("move", table=player.table, version=0, move={"type": "draw"})
            player.hello()
            visible = [*position.hands[seat], *position.discards]
            visible += [card for meld in position.melds for card in meld.cards]
            about_the_table = [message for message in player.heard if message.get("view")]
            assert len(about_the_table) == 3  # A push or a reply, the refusal, and the hello.
            player.heard.clear()
            for message in about_the_table:
                view = message["view"]
                cards = re.findall(r'"([2-9TJQKA][SHDC]|JK)"', json.dumps(view | {"recent": []}))
                assert Counter(cards) == Counter(visible)
                assert match.secret.hex() not in json.dumps(message)
                for entry in view["recent"]:
                    if entry["move"]["type"] == "draw":
                        assert (entry["move"], "card" in entry) == ({"type": "draw"}, False)
        to_move(players).play()


def test_an_ordinary_move_reads_three_items_writes_one_and_starts_no_alarm(sqlite_store):
    world = World(sqlite_store)
    players, sizes = world.rated(), []
    while players[0].view["status"] == "playing":
        world.store.reads.clear()
        world.store.glances.clear()
        (mover := to_move(players)).play()
        assert len(world.store.reads) == 3 or players[0].view["status"] == "finished"
        assert world.store.glances == [player_key(mover.id)]
        if len(world.store.commits[-1]) == 1:
            sizes += [len(write.item.body) for write in world.store.commits[-1].values()]
    assert len(world.loops.started) == 1
    assert len(sizes) == players[0].view["recent"][-1]["n"] - players[0].view["deal"]
    assert median(sizes) < 1900


def test_a_broken_computer_gets_the_clocks_move(world, monkeypatch):
    player = world.connect()
    player.ok("practice", seats=2)
    if player.view["step"] == "draw":
        player.play({"type": "draw"})
    card = next(card for card in player.view["hand"] if card != "JK")
    monkeypatch.setattr(levels, "choose", lambda level, view, random: 1 / 0)
    view = player.play({"type": "discard", "card": card})
    assert player.is_to_move
    assert [entry["timeout"] for entry in view["recent"][-2:]] == [True, True]
    assert world.monitor.take_faults() == ["computer_failed"]
