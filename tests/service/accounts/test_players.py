import re
import unicodedata

from zolik.handlers import sockets


def test_a_new_player_has_a_name_that_says_nothing_about_them(world):
    player = world.connect("somebody").hello()["player"]
    assert re.fullmatch(r"Hráč \d+", player.pop("name"))
    assert player == {
        "id": "somebody",
        "kind": "human",
        "rating": 1500,
        "rated_matches": 0,
        "provisional": True,
    }


def test_two_first_requests_side_by_side_make_one_player(world):
    client, twin = world.connect("new", hello=False), []
    world.store.before_commit = lambda: twin.append(client.ok("get_player")["player"])
    assert [client.hello()["player"]] == twin


def test_a_default_name_is_never_one_that_is_taken(world):
    state = world.platform.random.getstate()
    first = world.connect()
    world.platform.random.setstate(state)
    assert world.connect().hello()["player"]["name"] != first.hello()["player"]["name"]


def test_a_name_is_unique_whatever_its_case_or_form_and_is_freed_by_a_change(world):
    first, second = world.connect(), world.connect()
    assert first.ok("set_name", name=" Žolík ")["player"]["name"] == "Žolík"
    assert second.refused("set_name", name=unicodedata.normalize("NFD", "žOLÍK")) == "name_taken"
    assert first.ok("set_name", name="ŽOLÍK")["player"]["name"] == "ŽOLÍK"
    assert second.refused("set_name", name="žolík") == "name_taken"
    first.ok("set_name", name="Eso")
    second.ok("set_name", name="žolík")
    assert first.ok("get_player", player=second.id)["player"]["name"] == "žolík"


def test_two_who_race_for_a_name_do_not_both_get_it(world):
    slow, quick = world.connect(), world.connect()
    world.store.before_commit = lambda: quick.ok("set_name", name="Eso")
    assert slow.refused("set_name", name="eso") == "name_taken"


def test_a_table_shows_the_present_name_and_stores_none(world):
    player, other = world.rated()
    player.ok("set_name", name="<b>Eso</b>")
    assert other.sync()["players"][0]["name"] == "<b>Eso</b>"
    assert not hasattr(world.table(player.table).seats[0], "name")


def test_pushes_come_only_after_hello(world):
    starter, second = world.rated()
    second.disconnect()
    silent = world.connect(second.id, hello=False)
    starter.play()
    assert silent.heard == []
    assert silent.hello()["view"]["version"] == 2


def test_a_later_connection_takes_over_and_keeps_the_place_in_the_queue(world):
    old = world.connect()
    old.ok("join_queue", seats=2)
    new = world.connect(old.id)
    assert (old.heard[-1], old.is_open) == ({"type": "replaced"}, False)
    old.disconnect()  # The old connection's `$disconnect` comes late.
    world.connect().ok("join_queue", seats=2)
    assert new.view["kind"] == "rated"


def test_two_tabs_do_not_fight_over_a_seat(world):
    starter, second = world.rated()
    older, newer = world.connect(second.id, hello=False), world.connect(second.id)
    older.send("hello")
    assert (older.pushes("replaced"), older.is_open) == ([{"type": "replaced"}], False)
    starter.play()
    assert newer.is_open
    assert newer.is_to_move


def test_an_older_connection_takes_over_from_a_later_one_that_is_gone(world):
    older = world.connect("one", hello=False)
    world.connect("one").vanish()
    assert older.hello()["player"]["id"] == "one"


def test_hello_again_changes_nothing(world):
    player, _ = world.rated()
    commits = len(world.store.commits)
    assert player.hello()["view"]["version"] == 1
    assert (len(world.store.commits), player.is_open) == (commits, True)


def test_a_move_made_while_a_player_reconnects_is_not_missed(world):
    starter, second = world.rated()
    second.vanish()
    world.store.before_commit = starter.play
    assert world.connect(second.id).is_to_move
    second, back = world.connect(second.id), []
    starter.vanish()
    world.store.before_commit = lambda: back.append(world.connect(starter.id))
    version = second.play()["version"]
    assert back[0].view["version"] == version


def test_events_without_the_authorizers_context_are_refused(world):
    client = world.connect()
    client.events.authorizer = {}
    assert client.refused("hello") == "not_allowed"
    assert sockets.handle(world.platform, client.events.connect("token")) == {"statusCode": 401}


def test_nobody_can_pass_for_the_computer(world):
    player = world.connect()
    for name in ("počítač", "POČÍTAČ 2", "Computer"):
        assert player.refused("set_name", name=name) == "name_taken"
    player.ok("set_name", name="Počítačník")


def test_resends_after_a_reconnect_undo_nothing_and_make_nothing(world):
    player = world.connect()
    player.ok("create_table", id="first table", seats=2)
    player.ok("leave_queue", id="leave")
    player.ok("set_name", id="first name", name="Eso")
    player.ok("set_name", name="Král")
    code = player.ok("create_table", seats=3)["code"]
    player = world.connect(player.id)
    assert player.ok("create_table", id="first table", seats=2)["code"] != code
    player.ok("leave_queue", id="leave")
    player.ok("set_name", id="first name", name="Eso")
    hello = player.hello()
    assert (hello["player"]["name"], hello["waiting"]["code"]) == ("Král", code)


def test_an_id_that_a_script_used_long_ago_asks_for_something_new(world):
    player = world.connect()
    table = player.ok("practice", id="1", seats=2)["view"]["table"]
    player.ok("resign", table=table)
    world.wait(10 * 60 * 1000)
    assert world.connect(player.id).ok("practice", id="1", seats=2)["view"]["table"] != table
