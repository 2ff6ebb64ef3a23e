"""Making a room, joining it and leaving it."""

import json

import pytest

from tests.support.rooms import Family
from tests.support.world import DAY, HOUR
from zolik.protocol.rooms import MOST_MEMBERS, MOST_ROOMS
from zolik.service.rooms.room_tables import MOST_TABLES
from zolik.service.rooms.storage import IDLE_LIFE_MS


def stored_about(world, text):
    keys = world.store.scan("", limit=10_000).found
    return [key for key in keys if text in "".join(key)]


def test_a_room_has_its_members_and_is_not_found_by_anyone_else(world):
    family, stranger = Family(world, rules={"deals": 2}), world.connect()
    room = family.room(family.guests[0])
    assert (room["name"], room["host"], room["rules"]["deals"]) == ("Neděle", family.host.id, 2)
    assert [(m["player"], m["guest"]) for m in room["members"]] == [
        (each.id, each is not family.host) for each in family.all
    ]
    assert family.score() == {"Máma": (0, 0), "Děda": (0, 0), "Eva": (0, 0)}
    for action in (
        "get_room",
        "leave_room",
        "get_talk",
        "get_room_matches",
        "get_past_scores",
        "restart_score",
    ):
        assert stranger.refused(action, **family.here) == "not_found"
    assert stranger.refused("create_table", seats=2, **family.here) == "not_found"
    assert stranger.refused("join_room", code=family.id) == "not_found"


def test_a_guest_joins_but_cannot_make_one_and_reading_the_link_stores_nothing(family):
    world = family.world
    assert family.guests[0].send("create_room", name="Moje")["needs_account"]
    commits, reader = len(world.store.commits), world.guest(hello=False)
    found = reader.ok("get_room_link", code=f" {family.code[:5].lower()}-{family.code[5:]} ")
    assert (found["name"], found["members"], found["yours"]) == ("Neděle", 3, None)
    assert len(world.store.commits) == commits
    assert family.host.ok("get_room_link", code=family.code)["yours"] == family.id


def test_joining_again_or_a_resend_changes_nothing(family):
    guest = family.guests[0]
    assert len(guest.ok("join_room", code=family.code, nickname="Jiný")["room"]["members"]) == 3
    assert "Děda" in family.score()
    made = [family.host.ok("create_room", id="same", name="Druhá")["room"]["id"] for _ in range(2)]
    assert [room["id"] for room in family.host.ok("list_rooms")["rooms"]] == [family.id, made[0]]
    assert made[0] == made[1]

    late = family.world.guest()
    late.ok("join_room", id="twin", code=family.code)
    late.ok("leave_room", **family.here)
    assert late.refused("join_room", id="twin", code=family.code) == "not_found"
    assert len(family.score()) == 3


@pytest.mark.parametrize(
    ("nickname", "objection"),
    [(" děda ", None), ("\u0415va", "lookalike"), ("Počítač", "reserved"), ("Admin", "reserved")],
)
def test_a_nickname_is_one_members_and_no_reserved_word(family, nickname, objection):
    joining = family.world.guest().send("join_room", code=family.code, nickname=nickname)
    renaming = family.host.send("set_nickname", **family.here, nickname=nickname)
    for refusal in (joining, renaming):
        assert (refusal["code"], refusal.get("objection")) == ("name_taken", objection)


def test_a_nickname_may_be_a_strangers_name_and_a_taken_default_gets_a_number(family):
    eva = family.world.connect()
    eva.ok("set_name", name="Eva")
    assert eva.ok("join_room", code=family.code)["room"]["members"][-1]["nickname"] == "Eva 2"
    family.world.connect().ok("set_name", name="Jana")
    family.host.ok("set_nickname", **family.here, nickname="Jana")
    assert list(family.score()) == ["Jana", "Děda", "Eva", "Eva 2"]


def test_the_room_says_who_is_here_also_if_a_disconnection_went_unreported(family):
    family.guests[0].disconnect()
    family.guests[1].vanish()
    assert [member["online"] for member in family.room()["members"]] == [True, False, False]


def test_a_room_outlives_its_hosts_account_and_prefers_an_account_as_the_next(family):
    world, account = family.world, family.world.connect()
    account.ok("join_room", code=family.code, nickname="Strejda")
    family.host.ok("delete_account")
    assert "Máma" not in family.score(account)
    world.wait(HOUR)
    assert family.room(account)["host"] == account.id
    assert stored_about(world, f"rooms#{family.host.id}") == []
    account.ok("leave_room", **family.here)
    heir = family.guests[0]
    assert heir.ok("change_room", **family.here, name="Sobota")["room"]["host"] == heir.id


def test_the_last_member_takes_the_room_along(family):
    family.let_win(*family.guests)
    family.host.ok("restart_score", **family.here)
    for member in family.all:
        member.ok("leave_room", **family.here)
    assert family.host.refused("join_room", code=family.code) == "not_found"
    left = stored_about(family.world, "room")
    assert [key.partition for key in left] == [f"room_matches#{family.id}"]
    assert family.world.store.get(left[0]).expires_at


def test_a_link_works_for_as_long_as_somebody_comes_within_three_years(sqlite_world):
    world, family = sqlite_world, Family(sqlite_world, 1)
    for _ in range(3):
        world.wait(IDLE_LIFE_MS - DAY)
        assert family.room()["code"] == family.code
    expiries = {
        world.store.get(key).expires_at
        for key in stored_about(world, "room")
        if "rooms#" not in key.partition
    }
    assert len(expiries) == 1
    assert expiries.pop() * 1000 > world.time + IDLE_LIFE_MS
    world.wait(IDLE_LIFE_MS + 31 * DAY)
    assert family.host.refused("get_room", **family.here) == "not_found"
    assert family.host.refused("join_room", code=family.code) == "not_found"
    assert family.host.ok("list_rooms")["rooms"] == []


def test_a_guest_who_signs_up_keeps_their_rooms_and_an_account_with_one_claims_nobody(family):
    world, (guest, other) = family.world, family.guests
    assert family.host.refused("claim_guest", token=other.token) == "not_allowed"
    account = world.connect()
    account.ok("claim_guest", token=guest.token)
    claimed = world.connect(account.token)
    assert (
        family.room(claimed)["members"][1] | {"guest": False, "player": guest.id}
        == family.room()["members"][1]
    )
    assert [room["name"] for room in claimed.ok("list_rooms")["rooms"]] == ["Neděle"]


def test_a_player_has_ten_rooms(family):
    for number in range(MOST_ROOMS - 1):
        family.host.ok("create_room", name=f"Parta {number}")
    other = Family(family.world, 1)
    assert family.host.send("join_room", code=other.code)["limit"] == "rooms"
    family.host.ok("leave_room", **family.here)
    assert family.host.send("create_room", name="Ještě")["limit"] == "new_rooms"


def test_the_fullest_room_with_the_longest_names_fits_a_frame(sqlite_world):
    world, family = sqlite_world, Family(sqlite_world, 1)
    members = [family.host, *(world.guest() for _ in range(MOST_MEMBERS - 1))]
    for number, member in enumerate(members):
        member.ok("join_room", code=family.code)
        member.ok("set_nickname", **family.here, nickname=chr(0x20000 + number) * 24)
    assert world.guest().send("join_room", code=family.code)["limit"] == "members"
    for number in range(MOST_TABLES):
        first, *_ = family.sit(*(members[(4 * number + at) % MOST_MEMBERS] for at in range(4)))
        first.ok("adjourn", table=first.table)
    assert family.host.send("create_table", seats=2, **family.here)["limit"] == "room_tables"
    room = family.room()  # A client refuses what is over a frame.
    assert len(room["tables"]) == MOST_TABLES
    assert len(json.dumps(room, ensure_ascii=False).encode()) > 15_000
