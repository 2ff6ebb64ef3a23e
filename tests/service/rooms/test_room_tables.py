"""A room's tables and its running score."""

from tests.support.rooms import Family
from tests.support.world import DAY, play_until
from zolik.service.careers.history import PAGE


def test_a_table_has_the_rooms_rules_and_nicknames_and_its_result_counts(world):
    family = Family(world, rules={"deals": 1, "opening_points": 0})
    players = family.sit(*family.guests)
    view = players[0].view
    assert (view["room"], view["kind"], view["rules"]["deals"]) == (family.id, "private", 1)
    assert {player["nickname"] for player in view["players"]} == {"Děda", "Eva"}
    [listed] = family.room()["tables"]
    assert (listed["table"], listed["adjournment"]) == (view["table"], None)

    ended = play_until(players)
    expected = {p["nickname"]: (1, int(p["place"] == 1)) for p in ended["players"]}
    assert family.score() == {"Máma": (0, 0), **expected}
    assert family.room()["tables"] == []
    [past] = family.host.ok("get_room_matches", **family.here)["matches"]
    assert family.host.ok("get_match", table=past["table"])["match"]["table"] == view["table"]


def test_rules_that_are_given_replace_the_rooms(sqlite_world):
    family = Family(sqlite_world, rules={"deals": 1})
    assert family.sit(*family.guests, rules={})[0].view["rules"]["deals"] is None


def test_those_who_are_online_are_called_unless_they_block_the_caller(family):
    caller, blocker = family.guests
    blocker.ok("block", player=caller.id)
    code = caller.ok("create_table", seats=3, **family.here)["code"]
    called = {
        "room": family.id,
        "name": "Neděle",
        "player": caller.id,
        "nickname": "Děda",
        "code": code,
    }
    assert [each.pushes("called") for each in family.all] == [
        [{"type": "called", **called}],
        [],
        [],
    ]
    assert family.host.ok("list_rooms")["rooms"][0]["filling"] == 1
    assert family.world.connect().refused("join_table", code=code) == "not_found"
    caller.ok("leave_queue")
    assert family.room()["filling"] == []


def test_those_who_have_come_can_start_without_computers(family):
    code = family.host.ok("create_table", seats=4, **family.here)["code"]
    assert family.host.refused("start_table", computers=False) == "not_allowed"
    waiting = family.guests[0].ok("join_table", code=code)["waiting"]
    assert [player["nickname"] for player in waiting["players"]] == ["Máma", "Děda"]
    assert family.host.ok("start_table", computers=False)["waiting"] is None
    assert [player["kind"] for player in family.guests[0].view["players"]] == ["human"] * 2
    assert family.guests[1].refused("join_table", code=code) == "table_full"
    assert family.room()["filling"] == []


def test_a_result_counts_once_whatever_is_resent_and_whatever_changes_meanwhile(family):
    winner, loser = family.guests
    family.sit(winner, loser)
    family.world.store.before_commit = lambda: family.host.ok(
        "change_room", **family.here, name="Jiná"
    )
    for _ in range(2):
        loser.ok("resign", id="same", table=loser.table)
    winner.ok("rematch", table=winner.table)
    assert family.score() == {"Máma": (0, 0), "Děda": (1, 1), "Eva": (1, 0)}
    assert family.room()["name"] == "Jiná"


def test_a_rematch_stays_in_the_room_and_among_its_members(family):
    one, other = family.guests
    family.let_win(one, other)
    for player in family.guests:
        player.ok("rematch", table=player.table)
    assert (one.view["status"], one.view["room"]) == ("playing", family.id)
    family.host.ok("remove_member", **family.here, player=other.id)
    other.ok("resign", table=other.table)
    assert family.score() == {"Máma": (0, 0), "Děda": (2, 2)}
    assert other.refused("rematch", table=other.table) == "not_allowed"


def test_an_expired_match_is_listed_and_counts_for_nobody(family):
    family.sit(*family.guests, rules={"step_seconds": None})
    family.world.wait(7 * DAY)
    assert family.room()["tables"] == []
    assert set(family.score().values()) == {(0, 0)}
    assert family.host.ok("get_room_matches", **family.here)["matches"][0]["ending"] == "expired"


def test_past_matches_come_in_pages(family):
    for _ in range(PAGE + 1):
        family.let_win(*family.guests)
    pages = family.host.pages("get_room_matches", **family.here)
    assert [len(page["matches"]) for page in pages] == [PAGE, 1]
    assert pages[0]["matches"][0]["table"] == family.guests[0].table


def test_a_bot_makes_a_room_talks_plays_and_watches(sqlite_world):
    owner = sqlite_world.connect()
    bots = host, second, watcher = [owner.make_bot(f"Robot {name}") for name in "ABC"]
    room = host.ok("create_room", name="Dílna")["room"]
    for bot in bots:
        bot.ok("join_room", code=room["code"])
    host.ok("say", room=room["id"], text="Hrajeme?")
    host.ok("create_table", seats=2, room=room["id"])
    second.ok("join_table", code=second.pushes("called")[0]["code"])
    watcher.ok("watch", table=host.table)
    second.ok("resign", table=second.table)
    assert watcher.pushes("said")[0]["text"] == "Hrajeme?"
    assert watcher.pushes("watched")[-1]["view"]["ending"] == "left"
    assert [m["wins"] for m in host.ok("get_room", room=room["id"])["room"]["members"]] == [1, 0, 0]


def test_anybody_who_waits_can_start_a_rooms_table(family):
    caller, other = family.guests
    other.ok("join_table", code=caller.ok("create_table", seats=4, **family.here)["code"])
    other.ok("start_table", computers=False)
    assert caller.table == other.table
    assert len(other.view["players"]) == 2


def test_a_rematch_names_whom_it_awaits_and_takes_rules_that_were_changed_meanwhile(sqlite_world):
    family = Family(sqlite_world)
    one, other = family.sit(*family.guests, rules={"deals": 3})
    one.ok("resign", table=one.table)
    assert one.ok("rematch", table=one.table)["waiting"]["rules"]["deals"] == 3
    assert [table["awaited"] for table in family.room()["filling"]] == [[other.id]]

    one.ok("leave_queue")
    sqlite_world.wait(1000)
    family.host.ok("change_room", rules={"deals": 2}, **family.here)
    assert one.ok("rematch", table=one.table)["waiting"]["rules"]["deals"] == 2
