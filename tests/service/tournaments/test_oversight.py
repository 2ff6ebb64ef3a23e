"""Which tournaments the site advertises, and what a ban does to its player's."""

import pytest

from tests.support.tournaments import MINUTE, Evening, create
from tests.support.world import DAY, beat, play_until
from zolik.protocol.replies import Refusal
from zolik.service.operator import banning
from zolik.service.tournaments import oversight

ADVERT = "Levné půjčky"


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def ban(world, client):
    banning.ban(world.platform, client.id)


def advertised(client):
    pages = client.pages("list_tournaments", advertised=True)
    return [each["id"] for page in pages for each in page["tournaments"]]


def test_a_newcomers_tournament_is_listed_and_advertised_only_once_they_have_played_a_person(world):
    organiser, other = world.connect(), world.connect()
    own, bots = create(organiser), create(organiser.make_bot("Robot"), starts_at=world.time + DAY)
    organiser.ok("postpone_tournament", tournament=own, starts_at=world.time + DAY // 2)
    listed = other.ok("list_tournaments")["tournaments"]
    assert [(each["listed"], each["advertised"]) for each in listed] == [(True, False)] * 2
    beat(organiser, other, unplayed=True)
    beat(organiser, other.make_bot("Automat"))
    organiser.ok("practice", seats=2, rules={"deals": 1})
    play_until([organiser])
    assert advertised(other) == []
    beat(organiser, other)
    assert advertised(other) == [own, bots]
    create(organiser, listed=False)
    assert advertised(other) == [own, bots]


def test_the_operators_word_advertises_one_however_many_others_come_before_it(world):
    for _ in range(11):
        newcomer = world.connect()
        for _ in range(5):
            create(newcomer)
    club = create(world.connect(), starts_at=world.time + DAY)
    oversight.advertise(world.platform, club)
    assert advertised(newcomer) == [club]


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
