"""Creating a tournament, joining it, and what its organiser may do."""

import pytest

from tests.support.tournaments import MINUTE, SETTINGS, Evening, create
from tests.support.world import DAY, SECOND, World
from zolik.service.operator import moderation
from zolik.service.tournaments import entries, player_tournaments


def listed(client):
    return [each["id"] for page in client.pages("list_tournaments") for each in page["tournaments"]]


def test_a_tournament_has_the_quick_game_by_default_and_its_organiser_is_not_entered(world):
    organiser = world.connect()
    request = {"id": "once", "name": " Vánoční  turnaj ", "seats": 3, "rounds": 5}
    made = organiser.ok("create_tournament", **request, starts_at=world.time + DAY)["tournament"]
    assert (made["name"], made["rules"]["deals"], made["status"]) == ("Vánoční turnaj", 3, "open")
    assert (made["break_seconds"], made["round_minutes"], made["round"]) == (120, 30, 0)
    assert (made["entrants"], made["standings"], made["entered"]) == (0, [], False)
    again = organiser.ok("create_tournament", **request, starts_at=made["starts_at"])
    assert listed(organiser) == [again["tournament"]["id"]] == [made["id"]]


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"seats": 5}, "seats"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": 10}, "rounds"),
        ({"starts_at": 1_798_160_000}, "starts_at"),
        ({"starts_at": 10**30}, "starts_at"),
        ({"break_seconds": -1}, "break_seconds"),
        ({"round_minutes": 0}, "round_minutes"),
        ({"rules": {"step_seconds": None}}, "rules.step_seconds"),
        ({"rules": {"dealz": 1}}, "rules.dealz"),
    ],
)
def test_a_bad_setting_is_named(sqlite_store, wrong, field):
    world = World(sqlite_store)
    settings = SETTINGS | {"starts_at": world.time} | wrong
    reply = world.connect().send("create_tournament", **settings)
    assert (reply["code"], reply["field"]) == ("bad_request", field)
    assert reply["message"].startswith(field)


@pytest.mark.parametrize(
    ("settings", "rated"),
    [
        ({}, True),
        ({"rules": {"deals": 1}}, True),
        ({"listed": False}, False),
        ({"with_bots": True}, False),
        ({"rules": {"deals": 1, "step_seconds": 30}}, False),
    ],
)
def test_which_tournaments_are_rated(sqlite_store, settings, rated):
    evening = Evening(World(sqlite_store), 2, **settings)
    [(winner, loser)] = evening.start()
    assert (evening.get()["rated"], winner.view["rated"]) == (rated, rated)
    loser.ok("resign", table=loser.table)
    assert loser.hello()["player"]["rated_matches"] == int(rated)


def test_the_lobby_lists_by_start_and_leaves_out_those_by_link_or_over(world):
    organiser, stranger = world.connect(), world.connect()
    late, soon = (create(organiser, starts_at=world.time + days * DAY) for days in (2, 1))
    hidden, cancelled = create(organiser, listed=False), create(organiser)
    organiser.ok("cancel_tournament", tournament=cancelled)
    assert listed(stranger) == [soon, late]
    organiser.ok("postpone_tournament", tournament=soon, starts_at=world.time + 3 * DAY)
    assert listed(stranger) == [late, soon]
    stranger.ok("join_tournament", tournament=f" {hidden.upper()} ")
    assert [each["id"] for each in stranger.ok("list_tournaments")["yours"]] == [hidden]
    assert stranger.refused("join_tournament", tournament=cancelled) == "not_allowed"
    assert stranger.refused("join_tournament", tournament="none") == "not_found"


def test_a_player_has_a_few_tournaments_at_a_time_and_one_reply_holds_them(sqlite_store):
    world = World(sqlite_store)
    player, name = world.connect("p" * 36), "🃏" * 60

    def join_one(**settings):
        tournament = create(world.connect(f"{next(world.numbers):036}"), name=name, **settings)
        return player.send("join_tournament", tournament=tournament)

    for starts_in in (MINUTE, DAY):  # The first of each are cancelled for want of entrants.
        world.wait(2 * MINUTE)
        for _ in range(player_tournaments.MOST_ORGANISED):
            create(player, name=name, starts_at=world.time + starts_in)
        for _ in range(player_tournaments.MOST_ENTERED):
            assert join_one(starts_at=world.time + starts_in)["type"] == "ok"
    assert join_one()["limit"] == "entries"
    refusal = player.send("create_tournament", **SETTINGS, starts_at=world.time)
    assert (refusal["code"], refusal["limit"]) == ("not_allowed", "tournaments")
    assert len(listed(player)) == 16
    assert len(player.ok("list_tournaments")["yours"]) == 15 + 6


def test_joining_and_leaving_before_the_start(world, monkeypatch):
    evening = Evening(world, 2)
    first, second = evening.players
    evening.join(first)
    shown = evening.get(first, offset=1)
    assert (shown["entrants"], len(shown["standings"]), shown["entered"]) == (2, 1, True)
    assert (shown["you"]["player"], shown["you"]["points"]) == (first.id, 0)
    second.ok("leave_tournament", id="leave", tournament=evening.id)
    assert list(evening.points()) == [first.id]
    evening.join(second).ok("leave_tournament", id="leave", tournament=evening.id)  # A late twin.
    assert evening.get(second)["entered"]
    assert (
        first.make_bot("Robot").refused("join_tournament", tournament=evening.id) == "not_allowed"
    )
    monkeypatch.setattr(entries, "MOST_ENTRANTS", 2)
    assert world.connect().send("join_tournament", tournament=evening.id)["limit"] == "entrants"


def test_the_organiser_alone_puts_it_off_starts_it_and_ends_a_break(world):
    evening = Evening(world, 2, break_seconds=600)
    organiser, this = evening.organiser, {"tournament": evening.id}
    for action in ("start_tournament", "postpone_tournament", "end_break", "cancel_tournament"):
        assert evening.players[0].refused(action, **this, starts_at=world.time) == "not_allowed"
    organiser.ok("postpone_tournament", **this, starts_at=world.time + DAY)
    world.wait(5 * MINUTE)
    assert (evening.get()["status"], evening.tables()) == ("open", [])
    assert organiser.refused("end_break", **this) == "not_allowed"
    organiser.ok("start_tournament", id="once", **this)
    world.wait(2 * SECOND)
    organiser.ok("start_tournament", id="once", **this)
    assert organiser.refused("cancel_tournament", **this) == "not_allowed"
    evening.concede_round()
    assert evening.get()["next_round_at"] > world.time + 9 * MINUTE
    organiser.ok("end_break", **this)
    world.wait(2 * SECOND)
    assert (evening.get()["round"], len(evening.tables())) == (2, 1)


def test_with_fewer_than_two_it_is_cancelled_at_the_start(world):
    evening = Evening(world, 1)
    assert evening.organiser.refused("start_tournament", tournament=evening.id) == "not_allowed"
    world.wait(2 * MINUTE)
    assert (evening.get()["status"], listed(evening.organiser)) == ("cancelled", [])
    assert world.loops.running == {}


def test_an_operator_cancels_a_running_one(world):
    evening = Evening(world, 2)
    evening.start()
    moderation.cancel_tournament(world.platform, evening.id)
    evening.concede_round()
    world.wait(5 * MINUTE)
    assert (evening.get()["status"], evening.tables(), world.loops.running) == ("cancelled", [], {})
