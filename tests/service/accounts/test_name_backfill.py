"""Names as a release stored them: a player and a claim, in format 2, and nothing else."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

from zolik.protocol.names import name_key
from zolik.service.accounts import name_backfill, name_search
from zolik.service.accounts.name_backfill import finish, restart, step
from zolik.service.core import names
from zolik.service.core.player import player_key
from zolik.service.core.store import Delete, Item, Key, Put, StoreError

TESTS = Path(__file__).parents[2]
FAKE_JANA, ANOTHER_FAKE = "J\u0430na", "Jan\u0430"


def store_as_released(world, player, name, **fields):
    store, writes = world.store.real, {}
    if before := store.get(player_key(player)):
        key = Key(f"name#{name_key(json.loads(before.body)['name'])}")
        writes[key] = Delete(store.get(key).version)
    body = json.dumps({"id": player, "name": name, **fields}).encode()
    writes[player_key(player)] = Put(before and before.version, Item(name, 2, body))
    if fields.get("barred") != "deleted":
        claim = json.dumps({"name": name, "player": player}).encode()
        writes[Key(f"name#{name_key(name)}")] = Put(None, Item(name, 2, claim))
    store.commit(writes)


def format_1():
    for row in map(json.loads, (TESTS / "service/format-1.jsonl").read_text().splitlines()):
        yield Key(row["pk"], row["sk"]), Item(row["version"], 1, b64decode(row["body"]))


def format_2():
    for row in map(json.loads, (TESTS / "stored/format-2/dynamodb.jsonl").read_text().splitlines()):
        item = Item(row["version"]["S"], 2, b64decode(row["body"]["B"]))
        yield Key(row["pk"]["S"], row["sk"]["S"]), item


def objection(client, name):
    reply = client.send("set_name", name=name)
    return reply.get("objection", reply.get("code"))


def directory(world):
    return sorted(
        json.loads(item.body)["name"]
        for item in world.store.real.query(names.DIRECTORY, limit=100).items.values()
    )


@pytest.mark.parametrize("released", [format_1, format_2])
def test_released_names_are_protected_and_found_and_a_roll_back_still_reads_them(world, released):
    items = dict(released())
    world.store.commit({key: Put(None, item) for key, item in items.items()})
    claims = [key for key in items if key.partition.startswith("name#")]
    progress = finish(world.platform)
    assert (progress.indexed, progress.shared) == (len(claims), 0)
    for key, item in items.items():
        now = world.store.get(key)
        assert (now.body, now.format) == (item.body, 2) if key in claims else now == item
    assert objection(world.connect(), "Žluté es\u043e") == "lookalike"
    assert [each.name for each in name_search.search(world.platform, "zlute").players] == [
        "Žluté eso"
    ]
    world.store.commits.clear()
    assert (finish(world.platform), world.store.commits) == (progress, [])


@pytest.mark.parametrize("first", ["real", "fake"])
def test_two_released_names_of_one_look_both_stay_and_it_is_free_once_both_are_gone(world, first):
    kept = {"real": "Jana", "fake": FAKE_JANA}
    for player, name in kept.items():
        store_as_released(world, player, name)
    assert finish(world.platform).shared == 1
    clients, newcomer = {player: world.connect(player) for player in kept}, world.connect()
    for player, client in clients.items():
        assert client.hello()["player"]["name"] == kept[player]
        assert objection(client, kept[player].lower()) is None
        assert objection(client, ANOTHER_FAKE) == "lookalike"
    leaver = clients.pop(first)
    leaver.ok("set_name", name="Eva")
    assert objection(leaver, kept[first]) == objection(newcomer, ANOTHER_FAKE) == "lookalike"
    clients.popitem()[1].ok("delete_account")
    assert objection(newcomer, ANOTHER_FAKE) is None


def test_released_names_that_nobody_could_take_now_are_kept(world):
    kept = {"a": "Administrátor", "b": "Počít\u0430č", "c": "Jan\u3164Novák"}
    for player, name in kept.items():
        store_as_released(world, player, name)
    finish(world.platform)
    assert {each: world.connect(each).hello()["player"]["name"] for each in kept} == kept
    assert objection(world.connect("a"), "Administrátor") is None
    assert objection(world.connect(), "Jan Novák") == "lookalike"
    assert [each.id for each in name_search.barred(world.platform).players] == ["b", "a"]


@pytest.mark.parametrize("fails_at", range(1, 9))
def test_it_goes_on_from_wherever_it_died(sqlite_world, monkeypatch, fails_at):
    world, kept = sqlite_world, [f"Eva {letter}" for letter in "ABCDE"]
    monkeypatch.setattr(name_backfill, "PAGE", 2)
    for at, name in enumerate(kept):
        store_as_released(world, f"p{at}", name)

    def die_in_time():
        if len(world.store.commits) + 1 == fails_at:
            raise StoreError("died")
        world.store.before_commit = die_in_time

    world.store.before_commit = die_in_time
    with pytest.raises(StoreError, match="died"):
        finish(world.platform)
    world.store.reads.clear()
    finish(world.platform)
    assert directory(world) == kept
    assert len(world.store.commits) == 8, "five players and three pages, each once"
    assert (player_key("p0") in world.store.reads) == (fails_at <= 3)


@pytest.mark.parametrize("backfill_is_late", [True, False])
@pytest.mark.parametrize(
    ("action", "fields", "left"),
    [("set_name", {"name": "Eva"}, ["Eva"]), ("delete_account", {}, [])],
)
def test_a_name_that_is_given_up_meanwhile_is_not_held(
    world, backfill_is_late, action, fields, left
):
    store_as_released(world, "jana", "Jana")
    jana = world.connect("jana")
    deeds = [lambda: jana.ok(action, **fields), lambda: step(world.platform)]
    world.store.before_commit, slow = deeds if backfill_is_late else reversed(deeds)
    slow()
    assert directory(world) == left
    assert objection(world.connect(), FAKE_JANA) is None


def test_a_damaged_player_keeps_nobody_else_from_being_protected(world):
    world.store.commit({player_key("a"): Put(None, Item("v", 2, b"{damaged"))})
    store_as_released(world, "b", "Jana")
    progress = finish(world.platform)
    assert (progress.indexed, progress.unreadable, directory(world)) == (1, 1, ["Jana"])
    assert world.monitor.take_faults() == ["backfill_skipped"]


def test_run_again_it_takes_in_what_a_release_did_during_a_roll_back(world):
    store_as_released(world, "a", "Jana")
    store_as_released(world, "b", "Petr")
    finish(world.platform)
    store_as_released(world, "a", "Eva")
    store_as_released(world, "b", "Anonym", barred="deleted")
    restart(world.platform)
    finish(world.platform)
    assert directory(world) == ["Eva"]
    outcomes = [objection(world.connect(), name) for name in (FAKE_JANA, "Petr", "Ev\u0430")]
    assert outcomes == [None, None, "lookalike"]
