"""Watching a room's table."""

import json
import re

from tests.support.world import SECOND, play_until, to_move
from zolik.service.core.store import Conflict

CARD = re.compile(r'"([A2-9TJQK][SHDC]|JK)"')


def test_a_watcher_gets_what_every_seat_sees_and_nothing_else(family):
    players, watcher = (
        family.sit(*family.guests, rules={"deals": 2, "bottom_card": True}),
        family.host,
    )
    first = watcher.ok("watch", table=players[0].table)["view"]
    assert CARD.findall(json.dumps(first)) == [players[0].view["bottom"]]
    players[0].ok("say", table=players[0].table, text="Mám JK")
    play_until(players)

    watched = {push["view"]["version"]: push["view"] for push in watcher.pushes("watched")}
    seats = [{m["view"]["version"]: m["view"] for m in p.heard if m.get("view")} for p in players]
    assert sorted(watched) == list(range(2, players[0].view["version"] + 1))
    for version, view in watched.items():
        seen = [each[version] for each in seats]
        assert set(seen[0]) - set(view) == {"seat", "hand"}
        assert view["recent"] in [each["recent"] for each in seen]
        assert all({**each, **view, "recent": 0} == {**each, "recent": 0} for each in seen)
    assert "Mám" not in json.dumps(watcher.heard, ensure_ascii=False).replace("Máma", "")
    for action, fields in (
        ("sync", {}),
        ("get_moves", {"deal": 1}),
        ("get_talk", {}),
        ("say", {"phrase": "hello"}),
    ):
        assert watcher.refused(action, table=first["table"], **fields) == "not_found"


def test_the_players_see_who_watches_and_their_moves_stay_good(family):
    players, watcher = family.sit(*family.guests), family.host
    table, shown = players[0].table, [{"id": watcher.id, "nickname": "Máma"}]
    for _ in range(2):
        watcher.ok("watch", table=table)
    assert [push["watchers"] for push in players[1].pushes("watchers")] == [shown]
    assert to_move(players).play()["watchers"] == shown
    watcher.ok("unwatch", table=table)
    assert players[0].pushes("watchers")[-1]["watchers"] == []
    assert "watchers" not in to_move(players).play()
    assert len(watcher.pushes("watched")) == 1


def test_watching_ends_with_its_connection(family):
    players, watcher = family.sit(*family.guests), family.host
    watcher.ok("watch", table=players[0].table)
    again = family.world.connect(watcher.token)
    assert "watchers" not in to_move(players).play()
    assert again.pushes("watched") == []
    silent = family.world.connect(watcher.token, hello=False)
    assert silent.refused("watch", table=players[0].table) == "not_allowed"


def test_only_a_member_with_no_seat_watches_and_only_the_rooms_tables(family):
    players, world = family.sit(*family.guests), family.world
    assert players[0].refused("watch", table=players[0].table) == "not_allowed"
    assert world.connect().refused("watch", table=players[0].table) == "not_found"
    assert family.host.refused("watch", table=world.private()[0].table) == "not_found"


def test_a_removed_member_watches_no_longer_whichever_came_first(family):
    watcher, player = family.guests
    players, late = family.sit(family.host, player), family.world.guest()
    late.ok("join_room", code=family.code)
    watcher.ok("watch", table=player.table)
    family.host.ok("remove_member", **family.here, player=watcher.id)
    family.world.store.before_commit = lambda: late.ok("watch", table=player.table)
    family.host.ok("remove_member", **family.here, player=late.id)
    assert "watchers" not in to_move(players).play()
    assert watcher.pushes("watched") == late.pushes("watched") == []


def test_a_time_out_is_told_though_a_watcher_writes_before_its_resend(sqlite_world, family):
    players = family.sit(*family.guests, rules={"step_seconds": 30})
    version = players[0].view["version"]
    sqlite_world.wait(players[0].view["deadline"] - sqlite_world.time - SECOND)

    def resent_by_the_sdk():
        family.host.ok("watch", table=players[0].table)
        raise Conflict

    sqlite_world.store.after_commit = resent_by_the_sdk
    sqlite_world.let_time_out(players[0])
    assert {each.view["version"] for each in players} == {version + 1}


def test_a_rematch_is_offered_though_the_room_changes_before_its_resend(sqlite_world, family):
    first, second = family.sit(*family.guests[:2])
    first.ok("resign", table=first.table)

    def resent_by_the_sdk():
        family.host.ok("create_table", seats=2, room=family.id)
        raise Conflict

    sqlite_world.store.after_commit = resent_by_the_sdk
    first.ok("rematch", table=first.table)
    assert second.view["rematch"] == [first.view["seat"]]
