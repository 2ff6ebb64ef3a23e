"""A ban's reason and end."""

import pytest

from tests.support.ratings import board, establish
from tests.support.world import DAY, HOUR, SECOND
from zolik.protocol.replies import Refusal
from zolik.service.operator import banning


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def test_the_player_and_their_bots_are_told_why_and_until_when(world):
    player = world.connect("rude")
    bot, until = player.make_bot("Robot"), world.time + DAY
    banning.ban(world.platform, "rude", "  Domluvené\npartie <b> ", until)
    terms = {"reason": "Domluvené partie <b>", "until": until}
    for client in (player, bot):
        assert client.pushes("dismissed") == [
            {"type": "dismissed", "reason": "banned", "ban": terms}
        ]
    again = world.connect("rude", hello=False, explain="1")
    refusal = again.send("hello")
    assert (refusal["ban"], again.pushes("dismissed")[0]["ban"]) == (terms, terms)
    assert "Domluvené partie" in refusal["message"]


@pytest.mark.parametrize("alarm_is_lost", [False, True])
def test_it_ends_on_time(world, alarm_is_lost):
    establish(world, "rude", 1600)
    token = world.connect("rude").ok("create_bot", name="Robot")["token"]
    banning.ban(world.platform, "rude", until=world.time + 30 * DAY)
    if alarm_is_lost:
        world.loops.running.clear()
    world.wait(30 * DAY - SECOND)
    assert (world.admits("rude"), world.admits(token)) == (False, False)
    world.wait(3 * SECOND)
    reader = world.connect("rude" if alarm_is_lost else "reader")
    assert (board(reader), world.admits(token), world.loops.running) == ([(1, "rude")], True, {})


def test_a_later_order_replaces_the_end(world):
    world.connect("rude")
    banning.ban(world.platform, "rude", until=world.time + HOUR)
    banning.ban(world.platform, "rude", "Znovu")
    world.wait(DAY)
    assert (world.admits("rude"), world.loops.running) == (False, {})


def test_a_bots_own_ban_outlasts_its_owners_shorter_one(world):
    owner = world.connect("owner")
    bot = owner.make_bot("Robot")
    banning.ban(world.platform, bot.id)
    banning.ban(world.platform, "owner", until=world.time + HOUR)
    world.wait(2 * HOUR)
    assert (world.admits("owner"), world.admits(bot.token)) == (True, False)


@pytest.mark.parametrize("reason", [" ", "x" * 201, "a\x1b[2J"])
def test_a_reason_that_cannot_be_shown_bans_nobody(world, reason):
    world.connect("rude")
    with pytest.raises(Refusal, match="The reason must"):
        banning.ban(world.platform, "rude", reason)
    assert world.admits("rude")
