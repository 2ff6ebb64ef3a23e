"""Playing and reading with no account, and the limits on that."""

import hashlib
from dataclasses import replace

import pytest

from tests.support.export import exported
from tests.support.wire import guest_token
from tests.support.world import DAY, HOUR, SECOND, beat, by_seat, play_until
from zolik.service.app import ACTIONS
from zolik.service.core import guests, request_limits, request_meter
from zolik.service.core.request import Guests, Resend
from zolik.service.core.store import Put

NEEDS_ACCOUNT = {
    "join_queue": {"seats": 2},
    "create_bot": {"name": "Robot"},
    "list_bots": {},
    "replace_bot_token": {"bot": "b"},
    "revoke_bot_token": {"bot": "b"},
    "delete_bot": {"bot": "b"},
    "create_tournament": {"name": "Pohár", "seats": 2, "rounds": 2, "starts_at": 1_800_000_000_000},
    "join_tournament": {"tournament": "t"},
    "leave_tournament": {"tournament": "t"},
    "sign_out_everywhere": {},
    "claim_guest": {"token": guest_token()},
}


def allow(world, **settings):
    world.platform = replace(world.platform, **settings)


def arrive(world, address="192.0.2.1"):
    """The reply to a new guest's hello."""
    return world.guest(hello=False, address=address).send("hello")


def test_the_same_token_is_the_same_guest_and_is_not_stored(world):
    guest = world.guest()
    player = guest.hello()["player"]
    assert (player["kind"], player["guest"], player["name"][:5]) == ("human", True, "Hráč ")
    assert world.connect(guest.token).hello()["player"] == player
    assert world.guest().id != guest.id
    secret = guest.token.removeprefix("zolikguest_")
    assert guest.id not in secret
    assert secret not in stored_text(world)
    assert "guest" not in world.connect().hello()["player"]


def stored_text(world):
    writes = [(key, write) for commit in world.store.commits for key, write in commit.items()]
    return str([(key, write.item.body) for key, write in writes if isinstance(write, Put)])


def test_a_guest_is_marked_while_waiting_at_the_table_and_in_the_match_file(world):
    guest, member = world.guest(), world.connect()
    made = guest.ok("create_table", seats=2, rules={"deals": 1, "opening_points": 0})
    assert made["waiting"]["players"][0]["guest"] is True
    member.ok("join_table", code=made["code"])
    view = play_until(by_seat([guest, member]))
    (summary,) = guest.ok("get_history")["matches"]
    for shown in (view, summary, member.ok("get_match", table=guest.table)["match"]):
        marks = {each["id"]: each.get("guest") for each in shown["players"]}
        assert marks == {guest.id: True, member.id: None}
        assert not shown["rated"]
    assert member.ok("get_profile", player=guest.id)["player"]["guest"] is True


def test_a_first_change_makes_a_guest_without_a_hello(world):
    guest = world.guest(hello=False)
    view = guest.ok("practice", seats=2)["view"]
    assert view["players"][view["seat"]]["guest"] is True
    guest.ok("get_hint", table=guest.table)
    guest.play()


@pytest.mark.parametrize("is_stored", [True, False])
def test_the_rest_needs_an_account(world, is_stored):
    guest = world.guest(hello=is_stored)
    world.store.commits.clear()
    for action, fields in NEEDS_ACCOUNT.items():
        reply = guest.send(action, **fields)
        assert (action, reply["code"], reply["needs_account"]) == (action, "not_allowed", True)
    assert world.store.commits == []


def test_an_action_that_leaves_a_receipt_has_a_record_to_leave_it_in():
    answered = [action for action in ACTIONS.values() if action.guests is Guests.ANSWERED]
    assert {action.resend for action in answered} == {Resend.HARMLESS}


@pytest.mark.parametrize("most_guests", [0, 10])
def test_reading_stores_nothing_and_works_with_guests_turned_off(world, most_guests):
    winner, loser = world.connect(), world.connect()
    beat(winner, loser)
    settings = NEEDS_ACCOUNT["create_tournament"] | {"starts_at": world.time + HOUR}
    cup = winner.ok("create_tournament", **settings)["tournament"]["id"]
    for player in (winner, loser):
        player.ok("join_tournament", tournament=cup)
    match = winner.table
    winner.ok("start_tournament", tournament=cup)
    world.wait(5 * SECOND)
    allow(world, most_guests=most_guests)
    world.store.commits.clear()
    world.loops.started.clear()

    reader = world.guest(hello=False)
    for action in ("ping", "get_lobby", "get_leaderboard", "list_tournaments", "delete_account"):
        reader.ok(action)
    assert reader.ok("get_player", player=winner.id)["player"]["rated_matches"] == 1
    assert reader.ok("get_profile", player=winner.id)["played"]["wins"] == 1
    assert reader.ok("get_history", player=winner.id)["matches"][0]["table"] == match
    assert reader.ok("get_match", table=match)["match"]["rated"]
    assert len(reader.ok("get_tournament", tournament=cup)["tournament"]["standings"]) == 2
    assert reader.ok("get_round", tournament=cup, round=1)["count"] == 1
    for action in ("get_player", "get_profile", "get_history", "export_data"):
        assert reader.refused(action) == "not_found"
    assert reader.refused("sync", table=winner.table) == "not_found"
    reader.disconnect()
    assert (world.store.commits, world.loops.started) == ([], [])


def test_a_reader_is_held_to_the_request_limit_even_with_ever_new_tokens(sqlite_world):
    world = sqlite_world
    reader = world.guest(hello=False)
    while reader.is_open:
        reply = reader.send("ping")
    assert reply["limit"] == "requests"
    for _ in range(request_limits.GUESTS_A_NETWORK):
        reader = world.guest(hello=False)
        replies = [reader.send("ping") for _ in range(request_meter.BURST)]
    assert (replies[-1]["limit"], reader.is_open) == ("requests", True)
    world.guest(hello=False, address="192.0.2.2").ok("ping")
    assert world.store.commits == []


def test_a_guests_name_claims_nothing_and_frees_nothing(world):
    member, one, other = world.connect(), world.guest(), world.guest()
    for each in (one, member, other):
        assert each.ok("set_name", name="Jana")["player"]["name"] == "Jana"
    one.ok("set_name", name="Eva")
    other.ok("delete_account")
    assert world.connect().refused("set_name", name="Jana") == "name_taken"
    world.connect().ok("set_name", name="Eva")
    for name in ("Počítač 2", "anonym"):
        assert one.refused("set_name", name=name) == "name_taken"


def test_a_guest_can_download_and_delete_their_data(world):
    allow(world, most_guests=1)
    guest = world.guest()
    guest.ok("practice", seats=2)
    guest.ok("resign", table=guest.table)
    data = exported(guest)
    assert (data["player"]["guest"], len(data["matches"])) == (True, 1)
    assert data["account"]["last_visit_at"] == world.time
    guest.ok("delete_account")
    world.wait(2 * SECOND)
    assert world.platform.sign_ins.deleted == set()
    assert world.store.query(f"history#{guest.id}", limit=1).items == {}
    assert not world.admits(guest.token)
    assert world.dismissal_of(guest.token) == "deleted"
    assert arrive(world)["type"] == "ok"


def test_the_operators_total_keeps_out_only_new_guests(world):
    allow(world, most_guests=2)
    first, _ = world.guest(), world.guest()
    reply = arrive(world)
    assert (reply["code"], reply["needs_account"], reply["limit"]) == (
        "not_allowed",
        True,
        "guests",
    )
    world.connect(first.token).ok("practice", seats=2)


def test_with_guests_turned_off_those_who_are_there_finish_their_match_and_start_no_other(world):
    guest = world.guest()
    guest.ok("practice", seats=2)
    allow(world, most_guests=0)
    guest = world.connect(guest.token)
    guest.play()
    guest.ok("resign", table=guest.table)
    for reply in (arrive(world), *(guest.send(a, seats=2) for a in ("practice", "create_table"))):
        assert (reply["code"], reply["needs_account"]) == ("not_allowed", True)


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"),
    ],
)
def test_a_network_makes_only_so_many_guests_an_hour(sqlite_world, first, same, other):
    world = sqlite_world
    club = [world.guest(address=first) for _ in range(guests.NEW_AN_HOUR)]
    reply = arrive(world, same)
    assert (reply["code"], reply["limit"], reply["needs_account"]) == (
        "rate_limited",
        "guests",
        True,
    )
    assert reply["retry_after"] == 3600
    assert arrive(world, other)["type"] == "ok"
    world.connect(club[0].token, address=first)
    world.wait(HOUR)
    assert arrive(world, same)["type"] == "ok"


def test_a_network_makes_only_so_many_a_day_and_is_stored_under_a_new_key_each_day(
    world, monkeypatch
):
    monkeypatch.setattr(guests, "NEW_A_DAY", 2)
    world.guest(), world.guest()
    world.wait(2 * HOUR)
    wait = arrive(world)["retry_after"]
    assert wait > 3600
    world.wait(wait * SECOND)
    world.guest()
    rows = {key: w for c in world.store.commits for key, w in c.items() if "arrivals" in key[0]}
    assert len(rows) == 2
    assert all(write.item.expires_at * SECOND < world.time + 2 * DAY for write in rows.values())
    assert "192.0.2" not in stored_text(world)
    assert hashlib.sha256(b"192.0.2.1/32").hexdigest()[:24] not in stored_text(world)


@pytest.mark.parametrize(("is_exempt", "second"), [(True, "ok"), (False, "error")])
def test_loopback_is_exempt_only_without_a_proxy(world, monkeypatch, is_exempt, second):
    monkeypatch.setattr(guests, "NEW_AN_HOUR", 1)
    allow(world, loopback_exempt=is_exempt)
    assert [arrive(world, "127.0.0.1")["type"] for _ in range(2)] == ["ok", second]


def test_two_who_arrive_at_once_cannot_both_take_the_last_place(world):
    allow(world, most_guests=1)
    world.store.before_commit = lambda: world.guest(address="192.0.2.2")
    assert arrive(world)["code"] == "not_allowed"


def test_a_guests_move_reads_and_writes_no_more_than_an_accounts(world):
    def cost(player):
        player.ok("practice", seats=2)
        reads, commits = len(world.store.reads), len(world.store.commits)
        player.play()
        return len(world.store.reads) - reads, list(map(len, world.store.commits[commits:]))

    assert cost(world.guest()) == cost(world.connect()) == (2, [1])
