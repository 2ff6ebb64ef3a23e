"""What a room's host may do."""

import pytest


@pytest.mark.parametrize(
    "action", ["change_room", "remove_member", "replace_room_link", "restart_score", "move_member"]
)
def test_no_other_member_may(family, action):
    one, other = family.guests
    assert (
        one.refused(action, **family.here, player=other.id, to=one.id, host=one.id) == "not_allowed"
    )


def test_the_host_renames_sets_rules_and_hands_over_and_all_are_told(family):
    heir = family.guests[0]
    family.host.ok("change_room", **family.here, rules={"target": 300})
    told = len(heir.pushes("room_changed"))
    room = family.host.ok("change_room", **family.here, name=" Naši ", host=heir.id)["room"]
    assert (room["name"], room["rules"]["target"], room["host"]) == ("Naši", 300, heir.id)
    assert heir.pushes("room_changed")[told:] == [{"type": "room_changed", "room": family.id}]
    assert family.host.refused("restart_score", **family.here) == "not_allowed"
    assert heir.refused("change_room", **family.here, host=family.world.connect().id) == "not_found"


def test_a_removed_member_loses_their_wait_and_comes_back_only_by_a_new_link(family):
    removed = family.guests[0]
    code = removed.ok("create_table", seats=3, **family.here)["code"]
    family.host.ok("join_table", code=code)
    room = family.host.ok("remove_member", **family.here, player=removed.id)["room"]
    left = {"code": code, "seats": 3, "players": [family.host.id], "awaited": []}
    assert room["filling"] == [left]
    assert (removed.hello()["waiting"], removed.ok("list_rooms")["rooms"]) == (None, [])
    assert removed.refused("join_table", code=code) == "not_found"
    assert removed.refused("join_room", code=family.code) == "not_found"
    assert (
        family.host.refused("remove_member", **family.here, player=family.host.id) == "not_allowed"
    )

    new = [
        family.host.ok("replace_room_link", id="once", **family.here)["room"]["code"]
        for _ in range(2)
    ]
    assert family.code != new[0] == new[1]
    assert family.world.guest().refused("join_room", code=family.code) == "not_found"
    assert family.room(family.guests[1])["code"] == new[0]
    removed.ok("join_room", code=new[0])


def test_a_removal_that_overtakes_a_joining_keeps_the_member_from_the_table(family):
    removed = family.guests[0]
    code = family.host.ok("create_table", seats=2, **family.here)["code"]
    family.world.store.before_commit = lambda: family.host.ok(
        "remove_member", **family.here, player=removed.id
    )
    assert removed.refused("join_table", code=code) == "not_found"


def test_a_fresh_score_leaves_the_old_totals_readable_also_of_one_who_has_gone(family):
    winner, loser = family.guests
    loser.ok("set_name", name="Evička")
    family.let_win(winner, loser)
    for _ in range(2):  # The second has nothing to keep.
        family.host.ok("restart_score", **family.here)
    assert set(family.score().values()) == {(0, 0)}
    loser.ok("leave_room", **family.here)
    [past] = winner.ok("get_past_scores", **family.here)["scores"]
    assert [(s["nickname"], s["matches"], s["wins"]) for s in past["standings"]] == [
        ("Děda", 1, 1),
        ("Evička", 1, 0),
    ]


def test_past_scores_come_in_pages(family):
    for _ in range(7):
        family.let_win(*family.guests)
        family.host.ok("restart_score", **family.here)
    pages = family.host.pages("get_past_scores", **family.here)
    ends = [score["until"] for page in pages for score in page["scores"]]
    assert (len(pages), ends) == (2, sorted(set(ends), reverse=True))
    assert len(ends) == 7
    assert family.host.refused("get_past_scores", **family.here, after="x") == "bad_request"


def test_a_lost_guests_nickname_and_score_move_but_no_seat_and_no_history(family):
    (lost, other), found = family.guests, family.world.guest()
    family.let_win(lost, other)
    family.host.ok("restart_score", **family.here)
    family.let_win(lost, other)
    found.ok("join_room", code=family.code, nickname="Nový telefon")
    family.let_win(other, found)
    family.sit(lost, other)
    other.ok("adjourn", table=(adjourned := other.table))

    told = len(other.pushes("room_changed"))
    family.host.ok("move_member", **family.here, player=lost.id, to=found.id)
    assert family.score() == {"Máma": (0, 0), "Eva": (2, 1), "Děda": (2, 1)}
    moved = family.room(other)["members"][-1]
    assert (moved["player"], moved["moved_at"]) == (found.id, family.world.time)
    assert len(other.pushes("room_changed")) == told + 1
    [past] = found.ok("get_past_scores", **family.here)["scores"]
    assert {"player": found.id, "nickname": "Děda", "matches": 1, "wins": 1} in past["standings"]
    assert found.refused("resume", table=adjourned) == "not_found"
    assert len(found.ok("get_history")["matches"]) == 1
    assert lost.refused("get_room", **family.here) == "not_found"


def test_only_a_guests_nickname_moves_and_not_to_the_host(family):
    account, guest = family.world.connect(), family.guests[0]
    account.ok("join_room", code=family.code)
    for old, new in ((account, guest), (guest, family.host), (guest, guest)):
        assert (
            family.host.refused("move_member", **family.here, player=old.id, to=new.id)
            == "not_allowed"
        )
