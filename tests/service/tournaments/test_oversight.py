"""What a ban does to the tournaments that its player organises."""

import pytest

from tests.support.tournaments import MINUTE, Evening, create
from tests.support.world import DAY
from zolik.protocol.replies import Refusal
from zolik.service.operator import banning
from zolik.service.tournaments import oversight

ADVERT = "Levné půjčky"


def ban(world, client):
    banning.ban(world.platform, client.id)
    oversight.strike_tournaments(world.platform, client.id)


def test_a_ban_leaves_the_name_in_no_lobby_and_cancels_only_what_has_not_started(world):
    running, reader = Evening(world, 2, rounds=1, name=ADVERT), world.connect()
    abuser, later = running.organiser, {"name": ADVERT, "starts_at": world.time + DAY}
    for number in range(5):  # The first falls out of its organiser's list, but not the reader's.
        old = create(abuser, **later)
        if not number:
            reader.ok("join_tournament", tournament=old)
        abuser.ok("cancel_tournament", tournament=old)
    own, bots = create(abuser, **later), create(abuser.make_bot("Robot"), **later)
    honest = create(reader, starts_at=world.time + DAY)
    reader.ok("join_tournament", tournament=own)
    [(winner, _)] = running.start()

    ban(world, abuser)

    for client in (reader, winner):
        lobby = client.ok("list_tournaments")
        assert [each["id"] for each in lobby["tournaments"]] == [honest]
        assert lobby["yours"]
        assert ADVERT not in str(lobby)
    for each in (own, bots):
        assert reader.ok("get_tournament", tournament=each)["tournament"]["status"] == "cancelled"
    running.concede_round()
    [place] = winner.ok("get_profile")["places"]
    assert (place["name"], place["place"]) == ("Turnaj", 1)


def test_a_ban_reaches_the_running_tournament_of_a_deleted_bot(world):
    owner, players = world.connect(), [world.connect(), world.connect()]
    bot = owner.make_bot("Robot")
    cup = create(bot, name=ADVERT)
    for player in players:
        player.ok("join_tournament", tournament=cup)
    world.wait(MINUTE + 2000)
    owner.ok("delete_bot", bot=bot.id)
    world.wait(2000)
    assert ADVERT in str(players[0].ok("list_tournaments")["tournaments"])
    ban(world, owner)
    assert ADVERT not in str(players[0].ok("list_tournaments"))


def test_a_bots_ban_spares_its_owners_tournament_and_says_what_it_cancelled_once(world):
    owner = world.connect()
    bot = owner.make_bot("Robot")
    own, bots = create(owner), create(bot)
    assert [each.id for each in oversight.strike_tournaments(world.platform, bot.id)] == [bots]
    assert oversight.strike_tournaments(world.platform, bot.id) == []
    assert [each["id"] for each in owner.ok("list_tournaments")["tournaments"]] == [own]


def test_the_operator_can_bring_a_running_one_back_once_the_ban_is_lifted(world):
    evening = Evening(world, 2)
    [(player, _)] = evening.start()
    ban(world, evening.organiser)
    with pytest.raises(Refusal, match="banned"):
        oversight.advertise(world.platform, evening.id)
    banning.unban(world.platform, evening.organiser.id)
    oversight.advertise(world.platform, evening.id)
    assert [each["name"] for each in player.ok("list_tournaments")["tournaments"]] == ["Club night"]
