"""A move sent twice, late, beside another, or into a failing store."""

from dataclasses import replace

import pytest

from tests.support.positions import match_with
from tests.support.strategy import choose
from tests.support.world import play_until, to_move
from zolik.service.core.records import FORMAT, encode
from zolik.service.core.store import Conflict, Put, StoreError
from zolik.service.tables.table import table_key

DRAW = {"type": "draw"}


@pytest.fixture
def players(world):
    """The starter has discarded; the first of these two is to draw."""
    starter, second = world.rated()
    starter.play()
    return second, starter


def raising(error):
    def hook():
        raise error

    return hook


def rewrite(world, table_id, change):
    old = world.store.get(table_key(table_id))
    world.store.commit({table_key(table_id): Put(old.version, change(old))})


def test_a_double_click_draws_one_card(players):
    player, _ = players
    request = {**player.here(), "move": DRAW}
    player.ok("move", **request)
    second = player.send("move", **request)
    assert (second["code"], len(second["view"]["hand"])) == ("stale_version", 16)


def test_two_draws_side_by_side_draw_one_card(world, players):
    player, _ = players
    request = {**player.here(), "move": DRAW}
    world.store.before_commit = lambda: player.ok("move", **request)
    assert player.refused("move", **request) == "stale_version"
    assert len(player.sync()["hand"]) == 16


def test_a_resend_of_one_of_the_last_four_moves_is_ok_and_not_played_again(world):
    player, sent = world.connect(), []
    player.ok("practice", seats=2)
    for number in range(5):
        sent.append({"id": f"move-{number}", **player.here(), "move": choose(player.view)})
        player.ok("move", **sent[-1])
    version = player.view["version"]
    assert [player.ok("move", **each)["view"]["version"] for each in sent[1:]] == [version] * 4
    assert player.refused("move", **sent[0]) == "stale_version"


def test_an_id_used_again_with_a_new_version_is_a_new_move(players):
    player, _ = players
    version = player.play(DRAW, id="same")["version"]
    assert player.play(id="same")["version"] > version


def test_the_last_move_of_a_match_can_be_resent(world):
    players = world.private(deals=1)
    while players[0].view["status"] == "playing":
        player = to_move(players)
        request = {"id": "last", **player.here(), "move": choose(player.view)}
        player.ok("move", **request)
    assert player.ok("move", **request)["view"]["status"] == "finished"


def test_a_write_that_lands_and_reports_a_conflict_counts_once_and_is_pushed(world, players):
    player, other = players
    world.store.after_commit = raising(Conflict())
    assert len(player.play(DRAW)["hand"]) == 16
    assert other.view["version"] == player.view["version"]


def test_a_resend_pushes_what_a_dying_handler_stored(world, players):
    player, other = players
    request = {"id": "once", **player.here(), "move": DRAW}
    world.store.after_commit = raising(StoreError("the answer was lost"))
    assert player.refused("move", **request) == "server_error"
    assert other.view["step"] == "draw"
    assert len(player.ok("move", **request)["view"]["hand"]) == 16
    assert other.view["step"] == "play"
    assert world.monitor.take_faults() == ["request_failed"]


def test_nobody_hears_of_a_move_that_was_not_stored(world, players):
    player, other = players
    heard = len(other.heard)
    world.store.before_commit = raising(StoreError("the disk is full"))
    reply = player.send("move", id="mine", **player.here(), move=DRAW)
    assert (reply["id"], reply["code"]) == ("mine", "server_error")
    assert (len(other.heard), player.sync()["step"]) == (heard, "draw")
    assert world.monitor.take_faults() == ["request_failed"]


def test_endless_conflicts_end_in_an_error(world, players):
    player, _ = players

    def conflict():
        world.time += 1000
        world.store.before_commit = conflict
        raise Conflict

    world.store.before_commit = conflict
    assert player.refused("move", **player.here(), move=DRAW) == "server_error"
    assert world.monitor.take_faults() == ["request_failed"]


def test_a_failed_push_fails_neither_the_move_nor_the_other_pushes(world):
    first, second, third = world.rated(3)
    second.hear = lambda text: 1 / 0
    assert first.play()["version"] == third.view["version"] == 2
    assert world.monitor.take_faults() == ["push_failed"]


def test_a_joker_keeps_its_place_for_every_seat_and_after_a_reconnect(world):
    players, meld = world.rated(), ["2H", "3H", "JK", "5H", "6H"]
    table = replace(world.table(players[0].table), match=match_with("6H 5H JK 3H 2H 9S 9D"))
    rewrite(world, table.id, lambda item: encode(table, "rigged"))
    players[0].play({"type": "lay", "plays": [{"type": "meld", "cards": meld}]})
    for client in [*players, *(world.connect(player.id) for player in players)]:
        assert client.view["melds"] == [{"owner": 0, "cards": meld}]


def test_a_take_is_logged_with_the_card_taken(world):
    players = world.rated()
    view = play_until(players, lambda v: v["recent"] and v["recent"][-1]["move"]["type"] == "take")
    before = [message["view"] for message in players[0].heard if message.get("view")][-2]
    assert view["recent"][-1]["card"] == before["discards"][-1]


def test_an_item_of_a_newer_format_is_refused_and_not_overwritten(world, players):
    player, _ = players
    rewrite(world, player.table, lambda item: replace(item, format=FORMAT + 1))
    stored = world.store.get(table_key(player.table))
    assert player.refused("move", **player.here(), move=DRAW) == "server_error"
    assert world.store.get(table_key(player.table)) == stored
    assert world.monitor.take_faults() == ["request_failed"]
