"""A request at a table reads its caller at half price, and may find them as they were before."""

import pytest

from tests.support.world import beat, to_move
from zolik.handlers import accounts
from zolik.service.core.player import Player, player_key
from zolik.service.core.records import decode
from zolik.service.operator import banning


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def lag_from_now(world, player):
    world.store.lagging[player_key(player)] = world.store.get(player_key(player))


def stored(world, player):
    return decode(Player, world.store.get(player_key(player)))


def test_a_player_whom_the_read_misses_plays_on(world):
    world.store.lagging[player_key("jana")] = None
    jana = world.connect("jana")
    jana.ok("set_name", name="Jana")
    jana.ok("practice", seats=2)
    view = jana.ok("sync", table=jana.table)["view"]
    assert view["players"][view["seat"]]["name"] == "Jana"


def test_a_new_connection_is_not_refused_for_a_ban_that_has_ended(world):
    world.connect("jana")
    banning.ban(world.platform, "jana")
    lag_from_now(world, "jana")
    banning.unban(world.platform, "jana")
    world.connect("jana").ok("ping")


def test_no_hand_goes_to_the_connection_that_a_new_one_replaced(world):
    old = to_move(world.private())
    lag_from_now(world, old.id)
    new = world.connect(old.id)
    world.sockets.open[old.events.id] = old  # Closing it has failed.
    heard = len(old.heard)
    new.play()
    assert len(old.heard) == heard


def test_a_sign_out_closes_the_live_connection_and_stops_any_other_at_once(world):
    live = to_move(world.private())
    quiet = world.connect(live.id, hello=False)
    lag_from_now(world, live.id)
    user = {"userAttributes": {"sub": live.id}}
    event = {"triggerSource": "PostConfirmation_ConfirmForgotPassword", "request": user}
    accounts.trigger(world.platform, event)
    assert not live.is_open
    assert quiet.refused("sync", table=live.table) == "not_allowed"


def test_a_result_is_added_to_the_rating_that_is_stored(world):
    winner, loser = world.connect(), world.connect()
    for client in (winner, loser):
        lag_from_now(world, client.id)
    for _ in range(2):
        beat(winner, loser)
    assert [stored(world, each.id).rated_matches for each in (winner, loser)] == [2, 2]
    shown = {each["id"]: each["rating"] for each in loser.view["players"]}
    assert shown == {each.id: stored(world, each.id).rating for each in (winner, loser)}
