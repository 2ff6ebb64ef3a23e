from collections import Counter

import pytest

from tests.support.world import World
from zolik.service.core.store import StoreError
from zolik.service.lobby.waiting_lists import QUEUE_LIFE_MS


def tables_of(client):
    return {push["view"]["table"] for push in client.pushes("table")}


def test_players_meet_only_those_who_want_the_same_game_and_size(world):
    wishes = [("classic", 2), ("quick", 2), ("classic", 3), ("classic", 3), ("quick", 2)]
    clients = [world.connect() for _ in wishes]
    for client, (game, seats) in zip(clients, wishes, strict=True):
        client.ok("join_queue", game=game, seats=seats)
    assert [len(tables_of(client)) for client in clients] == [0, 1, 0, 0, 1]
    view = clients[1].view
    assert (view["kind"], view["rated"], view["rules"]["deals"]) == ("rated", True, 4)
    assert clients[1].hello()["waiting"] is None
    waiting = clients[2].hello()["waiting"]
    assert (waiting["kind"], waiting["game"], waiting["seats"]) == ("queue", "classic", 3)


def test_seats_are_drawn_by_lot(sqlite_store):
    world, seats = World(sqlite_store), Counter()
    for _ in range(60):
        first, second = world.connect(), world.connect()
        first.ok("join_queue", seats=2)
        second.ok("join_queue", seats=2)
        seats[first.view["seat"]] += 1
    assert min(seats[0], seats[1]) >= 15


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_players_who_queue_at_the_same_moment_are_each_seated_once_at_full_tables(world, seats):
    clients = [world.connect() for _ in range(3 * seats + 1)]

    def join(first, *later):
        # Each has read the queue before any of them writes it.
        world.store.before_commit = (lambda: join(*later)) if later else None
        first.ok("join_queue", seats=seats)

    join(*clients)
    assert world.monitor.counts["Conflicts"] == len(clients) - 1
    assert sorted(len(tables_of(client)) for client in clients) == [0] + [1] * (3 * seats)
    for table in {client.table for client in clients} - {None}:
        seated = sorted(client.id for client in clients if client.table == table)
        assert sorted(seat.player for seat in world.table(table).seats) == seated


def test_two_who_race_for_the_last_seat_do_not_both_get_it(world):
    first, slow, quick = world.connect(), world.connect(), world.connect()
    first.ok("join_queue", seats=2)
    world.store.before_commit = lambda: quick.ok("join_queue", seats=2)
    assert slow.ok("join_queue", seats=2)["waiting"]
    assert (tables_of(first), tables_of(slow)) == ({quick.table}, set())


def test_a_player_who_asks_for_two_waits_at_once_gets_one(world):
    player = world.connect()
    world.store.before_commit = lambda: player.ok("create_table", seats=2)
    assert player.refused("join_queue", seats=2) == "already_playing"


@pytest.mark.parametrize("how", ["disconnect", "vanish"])
def test_someone_whose_connection_is_gone_is_not_seated(world, how):
    gone, second, third = world.connect(), world.connect(), world.connect()
    gone.ok("join_queue", seats=2)
    getattr(gone, how)()
    assert second.ok("join_queue", seats=2)["waiting"]
    third.ok("join_queue", seats=2)
    assert second.table == third.table is not None
    hello = world.connect(gone.id).hello()
    assert (hello["waiting"], hello["view"]) == (None, None)


def test_someone_who_is_back_just_as_they_are_dropped_is_seated(world):
    gone, second, back = world.connect(), world.connect(), []
    gone.ok("join_queue", seats=2)
    gone.vanish()
    world.store.before_commit = lambda: back.append(world.connect(gone.id))
    second.ok("join_queue", seats=2)
    assert back[0].table == second.table is not None


def test_someone_who_leaves_just_as_they_are_seated_is_not(world):
    first, second = world.connect(), world.connect()
    first.ok("join_queue", seats=2)
    world.store.before_commit = lambda: first.ok("leave_queue")
    assert second.ok("join_queue", seats=2)["waiting"]
    assert first.hello()["view"] is None


def test_a_player_has_one_table_or_wait(world):
    seated, _ = world.rated()
    waiting = world.connect()
    waiting.ok("join_queue", seats=3)
    code = world.connect().ok("create_table", seats=2)["code"]
    for player in (seated, waiting):
        assert player.refused("join_queue", seats=3) == "already_playing"
        assert player.refused("create_table", seats=2) == "already_playing"
        assert player.refused("join_table", code=code) == "already_playing"
    assert seated.refused("practice", seats=2) == "already_playing"


@pytest.mark.parametrize("order", [("practice", "join_queue"), ("join_queue", "practice")])
def test_practice_runs_beside_a_wait_and_ends_when_its_player_is_seated(world, order):
    player = world.connect()
    for action in order:
        player.ok(action, seats=2)
    assert player.refused("practice", seats=2) == "already_playing"
    practice = player.play()["table"]
    world.connect().ok("join_queue", seats=2)
    assert player.views[practice]["status"] == "finished"
    hello = player.hello()
    assert (hello["view"]["kind"], hello["last_table"]) == ("rated", practice)


def test_a_resent_join_takes_no_second_place_before_or_after_seating(world):
    player = world.connect()
    player.ok("join_queue", id="j", seats=2)
    assert player.ok("join_queue", id="j", seats=2)["waiting"]
    assert player.table is None
    world.connect().ok("join_queue", seats=2)
    for client in (player, world.connect(player.id)):
        assert client.ok("join_queue", id="j", seats=2)["waiting"] is None
    assert world.connect().ok("join_queue", seats=2)["waiting"]


def test_a_resent_join_tells_of_the_table_that_a_dying_handler_stored(world):
    def die():
        raise StoreError("the answer was lost")

    first, second = world.connect(), world.connect()
    first.ok("join_queue", seats=2)
    world.store.after_commit = die
    assert second.refused("join_queue", id="j", seats=2) == "server_error"
    second.ok("join_queue", id="j", seats=2)
    assert first.table == second.table is not None
    assert world.monitor.take_faults() == ["request_failed"]


def test_late_twins_do_not_undo_what_came_after_them(world):
    player = world.connect()
    player.ok("join_queue", id="j", seats=2)
    player.ok("leave_queue", id="l")
    assert player.ok("join_queue", id="j", seats=2)["waiting"] is None
    player.ok("join_queue", seats=3)
    player.ok("leave_queue", id="l")
    assert player.hello()["waiting"]["seats"] == 3


def test_a_join_resent_after_a_dropped_connection_gets_a_place_again(world):
    player = world.connect()
    player.ok("join_queue", id="j", seats=2)
    player.disconnect()
    assert world.connect(player.id).ok("join_queue", id="j", seats=2)["waiting"]


def test_a_resent_practice_gives_the_same_table(world):
    player = world.connect()
    table = player.ok("practice", id="p", seats=2)["view"]["table"]
    for client in (player, world.connect(player.id)):
        assert client.ok("practice", id="p", seats=2)["view"]["table"] == table


def test_the_lobby_counts_who_waits_where(world):
    for _ in range(2):
        world.connect().ok("join_queue", seats=4, game="quick")
    queues = world.connect().ok("get_lobby")["queues"]
    assert len(queues) == 6
    people = {"game": "quick", "seats": 4, "waiting": 2, "bots": 0, "own_bots": 0}
    assert [q for q in queues if q["waiting"]] == [people]


@pytest.mark.parametrize("how", ["disconnect", "vanish"])
def test_a_request_that_outlives_its_connection_seats_nobody(world, how):
    first, gone = world.connect(), world.connect()
    first.ok("join_queue", seats=2)
    getattr(gone, how)()
    assert gone.refused("join_queue", seats=2) == "not_allowed"
    assert first.hello()["waiting"]


def test_the_queue_needs_a_hello(world):
    assert "hello" in world.connect(hello=False).send("join_queue", seats=2)["message"]


def test_a_slow_request_does_not_seat_one_whose_place_has_expired_and_who_waits_elsewhere(world):
    early, slow = world.connect(), world.connect()
    early.ok("join_queue", seats=2)
    slow.sent_at = world.time + QUEUE_LIFE_MS - 1
    world.wait(QUEUE_LIFE_MS + 1)
    early.ok("create_table", seats=2)
    assert (bool(slow.ok("join_queue", seats=2)["waiting"]), early.view) == (True, None)
