"""Deleting an account, and what an operator can do to one."""

import zlib
from dataclasses import replace
from unittest.mock import Mock

import pytest

from tests.support.ratings import establish
from tests.support.tournaments import create
from tests.support.world import HOUR, SECOND, World, beat, play_a_deal, play_until, queue_up
from zolik.protocol.replies import Refusal
from zolik.service import app
from zolik.service.careers.career import career_key
from zolik.service.core.records import FORMAT
from zolik.service.core.store import Put, StoreError
from zolik.service.operator import banning, moderation


def stored(world):
    """Every item there is, as text by key."""
    keys = {key for commit in world.store.commits for key in commit}
    items = {key: item.body for key in keys if (item := world.store.real.get(key))}
    return {k: (b if b[:1] == b"{" else zlib.decompress(b)).decode() for k, b in items.items()}


def test_deleting_an_account_leaves_an_anonymous_player_in_old_matches(world):
    leaving, friend = world.connect("leaving"), world.connect()
    leaving.ok("set_name", name="Distinctive")
    token = leaving.ok("create_bot", name="Distinctive bot")["token"]
    bot, second_tab = world.connect(token), world.connect("leaving", hello=False)
    beat(leaving, friend)
    tournament = create(friend)
    leaving.ok("join_tournament", tournament=tournament)
    leaving.ok("delete_account", id="once")
    assert world.platform.sign_ins.deleted == {"leaving"}
    assert (bot.is_open, world.admits(token), world.admits("leaving")) == (False, False, False)
    leaving.ok("delete_account", id="once")
    assert (second_tab.refused("hello"), second_tab.is_open) == ("not_allowed", False)
    world.wait(5 * SECOND)

    for seats in (
        friend.ok("get_match", table=friend.table)["match"]["players"],
        friend.ok("get_history")["matches"][0]["players"],
        friend.sync()["players"],
    ):
        assert [seat["name"] for seat in seats if seat.get("deleted")] == ["Anonym"]
    for action in ("get_player", "get_profile", "get_history"):
        assert friend.refused(action, player="leaving") == "not_found"
    assert friend.ok("get_tournament", tournament=tournament)["tournament"]["entrants"] == 0
    left = stored(world)
    assert not any("distinctive" in f"{key}{text}".lower() for key, text in left.items())
    assert [key.partition for key in left if "leaving" in str(key)] == ["player#leaving"]
    friend.ok("set_name", name="Distinctive")
    assert friend.refused("set_name", name="anonym") == "name_taken"


def test_deleting_resigns_live_matches_and_the_rest_play_on(world):
    leaving, *others = world.rated(3, game="quick")
    bot = leaving.make_bot("Robot")
    assert bot.refused("delete_account") == "not_allowed"
    rival = world.connect()
    play_a_deal(queue_up([bot, rival], with_bots=True))
    leaving.ok("delete_account")
    assert rival.view["players"][rival.view["seat"]]["rating_change"] > 0
    world.wait(5 * SECOND)
    assert play_until(others)["players"][0]["place"] == 3
    assert [key.partition for key in stored(world) if leaving.id in str(key)] == [
        f"player#{leaving.id}"
    ]


def test_the_alarm_finishes_a_deletion_whose_request_died(sqlite_store):
    world = World(sqlite_store)
    establish(world, "leaving", 1600)
    establish(world, "friend", 1500)
    leaving, friend = world.connect("leaving"), world.connect("friend")
    for _ in range(90):
        beat(leaving, friend, unplayed=True)

    def die():
        raise StoreError("down")

    world.store.after_commit = die
    assert leaving.refused("delete_account") == "server_error"
    assert world.platform.sign_ins.deleted == set()
    world.wait(5 * SECOND)
    assert world.platform.sign_ins.deleted == {"leaving"}
    assert [key.partition for key in stored(world) if "leaving" in str(key)] == ["player#leaving"]
    assert [row["player"]["id"] for row in friend.ok("get_leaderboard")["players"]] == [friend.id]


def test_a_lost_alarm_is_replaced_at_anybodys_hello_once_it_is_overdue(world):
    leaving, friend = world.connect("leaving"), world.connect()
    beat(leaving, friend, unplayed=True)
    leaving.ok("delete_account")
    world.loops.running.clear()

    def left_after(ms):
        world.wait(ms)
        friend.hello()
        world.wait(5 * SECOND)
        return {key.partition for key in stored(world) if "leaving" in str(key)}

    assert {"history#leaving", "erasures"} < left_after(HOUR)
    assert left_after(HOUR) == {"player#leaving"}


def test_an_erasure_that_is_started_again_ends_its_earlier_loop(sqlite_store):
    world = World(sqlite_store)
    leaving, friend = world.connect("leaving"), world.connect()
    leaving.ok("delete_account")
    [(key, earlier)] = world.loops.running
    world.time += 3 * HOUR
    friend.hello()
    commits = len(world.store.commits)
    assert app.wake(world.platform, key, earlier) is None
    assert (len(world.store.commits), len(world.loops.running)) == (commits, 2)


def test_hello_is_answered_though_an_erasure_cannot_be_started_again(world, monkeypatch):
    leaving, friend = world.connect("leaving"), world.connect()
    leaving.ok("delete_account")
    world.time += 3 * HOUR
    monkeypatch.setattr(world.loops, "start", Mock(side_effect=OSError))
    friend.hello()
    assert world.monitor.take_faults() == ["news_failed"]


def test_an_item_that_cannot_be_read_holds_up_the_erasure_of_no_other(sqlite_store):
    world = World(sqlite_store)
    leaving, friend = world.connect("leaving"), world.connect()
    for _ in range(45):
        beat(leaving, friend, unplayed=True)
    item = sqlite_store.get(key := career_key("leaving"))
    sqlite_store.commit({key: Put(item.version, replace(item, format=FORMAT + 1))})
    leaving.ok("delete_account")
    world.platform.sign_ins.deleted.clear()
    with pytest.raises(RuntimeError, match="the wake-up failed"):
        world.wait(5 * SECOND)
    left = {key.partition for key in stored(world) if "leaving" in str(key)}
    assert left == {"player#leaving", "career#leaving", "erasures"}
    assert world.platform.sign_ins.deleted == {"leaving"}


def test_a_ban_reaches_the_player_and_their_bots_and_can_be_lifted(world):
    establish(world, "rude", 1600)
    establish(world, "rival", 1500)
    player, rival = world.connect("rude"), world.connect("rival")
    token = player.ok("create_bot", name="Robot")["token"]
    bot = world.connect(token)
    queue_up([player, rival])
    banning.ban(world.platform, "rude")
    for client, key in ((player, "rude"), (bot, token)):
        assert client.pushes("dismissed") == [{"type": "dismissed", "reason": "banned"}]
        assert (client.is_open, world.admits(key)) == (False, False)
    assert rival.view["ending"] == "left"
    assert len(rival.ok("get_leaderboard")["players"]) == 1
    with pytest.raises(Refusal, match="owner is banned"):
        banning.unban(world.platform, bot.id)
    banning.unban(world.platform, "rude")
    assert (world.admits("rude"), world.admits(token)) == (True, True)
    assert len(rival.ok("get_leaderboard")["players"]) == 2


def test_an_operator_finds_and_renames_a_player(world):
    player = world.connect()
    player.ok("set_name", name="Žluté eso")
    assert moderation.find_player(world.platform, " žLUTÉ  eso").id == player.id
    moderation.rename(world.platform, player.id, " Quiet ")
    assert player.hello()["player"]["name"] == "Quiet"
    with pytest.raises(Refusal, match="No player"):
        moderation.find_player(world.platform, "Žluté eso")
    with pytest.raises(Refusal, match="2 to 24"):
        moderation.rename(world.platform, player.id, "x")
