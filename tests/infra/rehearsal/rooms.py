"""A room that talks, plays, is watched, adjourns and is run by its host."""

from tests.infra.rehearsal.people import connect, sign_up
from tests.support.wire import guest_token


def a_room_from_its_link_to_its_score(account):
    host, other, guest = sign_up(account), sign_up(account), connect(account, guest_token())
    room = host.ok("create_room", name="Neděle")["room"]
    here = {"room": room["id"]}
    assert guest.ok("get_room_link", code=room["code"])["name"] == "Neděle"
    for member in (other, guest):
        member.ok("join_room", code=room["code"])
    guest.ok("set_nickname", **here, nickname="Děda")
    guest.ok("say", **here, text="Hrajeme?")
    assert host.pushes("said")[0]["line"] == host.ok("get_talk", **here)["lines"][0]["line"]

    guest.ok("create_table", seats=2, **here)
    host.ok("join_table", code=host.pushes("called")[0]["code"])
    table = {"table": host.table}
    other.ok("watch", **table)
    host.ok("adjourn", **table)
    assert other.pushes("watched")[0]["view"]["adjourned"]
    other.ok("unwatch", **table)
    assert len(guest.ok("list_adjourned")["matches"]) == 1
    for player in (host, guest):
        player.ok("resume", **table)
    host.ok("resign", **table)
    assert [m["wins"] for m in host.ok("get_room", **here)["room"]["members"]] == [0, 0, 1]
    assert len(other.ok("get_room_matches", **here)["matches"]) == 1

    host.ok("restart_score", **here)
    host.ok("move_member", **here, player=guest.id, to=other.id)
    assert len(other.ok("get_past_scores", **here)["scores"]) == 1
    host.ok("change_room", **here, host=other.id)
    other.ok("remove_member", **here, player=host.id)
    other.ok("replace_room_link", **here)
    other.ok("leave_room", **here)
    assert other.ok("list_rooms")["rooms"] == []
    guest.ok("delete_account")
    account.wait_for("the erasure of talk", lambda: account.rows(f"talk#room#{room['id']}") == 0)
