"""What an account with its bots, and an address with its guests, can do in a day."""

from dataclasses import replace

import pytest

from tests.support.export import exported
from tests.support.tournaments import create
from tests.support.world import DAY, HOUR, SECOND, World, idle_move, queue_up, to_move
from zolik.protocol.bots import MOST_BOTS
from zolik.service.core import limits, request_limits
from zolik.service.core.request_meter import PAID_AT_ONCE, RequestMeter
from zolik.service.tables import play


@pytest.fixture
def world(sqlite_store):
    return World(sqlite_store, daily_matches=1000)


def allow(world, **settings):
    world.platform = replace(world.platform, **settings)


def limit_of(client, action, **fields):
    client.world.wait(SECOND)
    return client.send(action, **fields).get("limit")


def test_deleting_bots_gives_no_new_ones_until_the_next_day(world):
    owner = world.connect()
    for _ in range(limits.DAILY["new_bots"][0]):
        owner.ok("delete_bot", bot=owner.ok("create_bot", name="Robot")["player"]["id"])
    refusal = owner.send("create_bot", name="Robot")
    assert (refusal["code"], refusal["limit"]) == ("rate_limited", "new_bots")
    world.wait(refusal["retry_after"] * SECOND)
    owner.ok("create_bot", name="Robot")


def test_running_tournaments_of_deleted_bots_count_for_their_owner(world):
    owner = world.connect()
    for _ in range(5):
        bot, players = owner.make_bot("Robot"), (world.connect(), world.connect())
        cup = create(bot)
        for player in players:
            player.ok("join_tournament", tournament=cup)
        bot.ok("start_tournament", tournament=cup)
        world.wait(3 * SECOND)
        owner.ok("delete_bot", bot=bot.id)
    settings = {"name": "One more", "seats": 2, "rounds": 1, "starts_at": world.time + HOUR}
    for organiser in (owner, owner.make_bot("Robot")):
        assert limit_of(organiser, "create_tournament", **settings) == "tournaments"


def test_deleted_bots_cannot_pad_a_running_tournament(world):
    owner, players, limits_met = world.connect(), (world.connect(), world.connect()), []
    cup = create(owner, with_bots=True, rounds=5)
    for player in players:
        player.ok("join_tournament", tournament=cup)
    owner.ok("start_tournament", tournament=cup)
    for _ in range(7):
        bot = owner.make_bot("Robot")
        limits_met.append(limit_of(bot, "join_tournament", tournament=cup))
        owner.ok("delete_bot", bot=bot.id)
    assert limits_met == [None] * 5 + ["entrants"] * 2


def test_cancelling_and_leaving_give_no_tournament_or_entry_back(world):
    player = world.connect()
    for _ in range(limits.DAILY["new_tournaments"][0]):
        player.ok("cancel_tournament", tournament=create(player))
    settings = {"name": "One more", "seats": 2, "rounds": 1, "starts_at": world.time + HOUR}
    assert limit_of(player, "create_tournament", **settings) == "new_tournaments"
    cup = create(world.connect(), starts_at=world.time + DAY)
    for _ in range(limits.DAILY["new_entries"][0]):
        assert limit_of(player, "join_tournament", tournament=cup) is None
        player.ok("leave_tournament", tournament=cup)
    assert limit_of(player, "join_tournament", tournament=cup) == "new_entries"


def never_go_out(players, moves):
    for _ in range(moves):
        mover = to_move(players)
        move = idle_move(mover.view)
        if (reply := mover.send("move", **mover.here(), move=move))["type"] == "error":
            return reply
    return None


def test_each_further_stretch_of_moves_is_one_more_match_for_everyone_at_the_table(
    world, monkeypatch
):
    monkeypatch.setattr(limits, "MOVES_A_MATCH", 20)
    people = world.connect(), world.connect()
    players, used = queue_up([people[0].make_bot("Robot"), people[1]], with_bots=True), []
    for moves in (39, 1, 19, 1):
        never_go_out(players, moves)
        used.append([exported(each)["allowance"]["matches_today"] for each in people])
    assert used == [[1, 1], [2, 2], [2, 2], [3, 3]]


def test_an_endless_match_runs_into_the_days_requests(world, monkeypatch):
    monkeypatch.setattr(play, "FREE_MOVES", 10)
    monkeypatch.setattr(request_limits, "ACCOUNTS_DAY", PAID_AT_ONCE)
    players = world.private(target=1000)
    assert never_go_out(players, 2 * PAID_AT_ONCE - 10) is None
    assert never_go_out(players, 30)["limit"] == "daily_requests"


def test_the_days_requests_hold_across_instances_and_for_an_accounts_bots(world, monkeypatch):
    monkeypatch.setattr(request_limits, "ACCOUNTS_DAY", 3 * PAID_AT_ONCE)
    owner, other, served = world.connect(), world.connect(), []
    for sender in (owner, owner.make_bot("Robot"), owner, owner):
        allow(world, request_meter=RequestMeter())
        served.append([limit_of(sender, "ping") for _ in range(150)].count(None))
    assert served == [150, 150, PAID_AT_ONCE, PAID_AT_ONCE]
    refusal = owner.send("ping")
    assert (refusal["limit"], limit_of(other, "ping")) == ("daily_requests", None)
    world.wait(refusal["retry_after"] * SECOND)
    owner.ok("ping")


def test_the_promised_rate_never_uses_up_an_accounts_day():
    assert (1 + MOST_BOTS) * 120 * 24 * 60 < request_limits.ACCOUNTS_DAY


def test_the_guests_of_one_address_share_matches_guesses_and_requests(world, monkeypatch):
    allow(world, daily_matches=1)
    guests = [world.guest() for _ in range(limits.NETWORKS_SHARES + 1)]
    stranger, account = world.guest(address="192.0.2.2"), world.connect()
    met = [limit_of(each, "practice", seats=2) for each in (*guests, stranger, account)]
    assert met == [None] * limits.NETWORKS_SHARES + ["matches", None, None]

    allow(world, daily_matches=1000)
    for guest in guests[:-1]:
        for _ in range(limits.MOST_WRONG_CODES):
            assert guest.refused("join_table", code="AAAAAA") == "not_found"
    met = [limit_of(each, "join_table", code="AAAAAA") for each in (guests[-1], stranger)]
    assert met == ["codes", None]

    monkeypatch.setattr(request_limits, "NETWORKS_DAY", 2 * PAID_AT_ONCE)
    met = [limit_of(world.guest(hello=False), "ping") for _ in range(PAID_AT_ONCE)]
    assert (met[0], met[-1], limit_of(stranger, "ping")) == (None, "daily_requests", None)
    assert "192.0.2" not in str([list(commit) for commit in world.store.commits])
