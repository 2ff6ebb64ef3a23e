"""A data folder and a DynamoDB dump as a release left them. Every later one must play on."""

import json
import shutil
import sqlite3
from base64 import b64decode
from contextlib import ExitStack, closing
from pathlib import Path

import boto3
import pytest

from tests.client.people import meanwhile, zolik
from tests.stored.keep import keep
from tests.support.dynamo import served_dynamodb
from tests.support.server import Server
from tests.support.wire import PASSWORD, SocketGuest, SocketPlayer
from tests.support.world import DAY, World, play_until
from zolik.aws.store import DynamoStore
from zolik.client import Client, computer_move, table
from zolik.local.database import Database
from zolik.local.store import SqliteStore
from zolik.service.core.records import FORMAT

KEPT = sorted(Path(__file__).parent.glob("format-*"))


def test_the_present_format_is_kept():
    assert f"format-{FORMAT}" in [each.name for each in KEPT], "run python -m tests.stored.keep"


@pytest.mark.slow
def test_the_samples_of_a_next_format_can_be_made_and_never_remade(tmp_path):
    def files(folder):
        return sorted(path.relative_to(folder) for path in folder.rglob("*"))

    keep(made := tmp_path / "made")
    assert files(made) == files(KEPT[-1])
    with pytest.raises(SystemExit, match="there already"):
        keep(made)


def restore_dump(kept, data, name):
    """The folder is left with accounts and alarms, which on AWS are not in DynamoDB either."""
    DynamoStore(name).create_if_absent()
    dynamodb = boto3.client("dynamodb")
    for line in (kept / "dynamodb.jsonl").read_text().splitlines():
        item = json.loads(line)
        dynamodb.put_item(TableName=name, Item=item | {"body": {"B": b64decode(item["body"]["B"])}})
    with closing(sqlite3.connect(data / "games.sqlite", isolation_level=None)) as games:
        games.execute("DELETE FROM items")


@pytest.mark.parametrize("store", ["sqlite", pytest.param("dynamodb", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept.name)
def test_a_live_match_and_a_running_tournament_play_on(tmp_path, monkeypatch, kept, store):
    monkeypatch.setattr(table, "POLL_SECONDS", 1)
    facts = json.loads((kept / "facts.json").read_text())
    data, flags = shutil.copytree(kept / "data", tmp_path / "data"), []
    with ExitStack() as stack:
        if store == "dynamodb":
            for name, value in stack.enter_context(served_dynamodb()).items():
                monkeypatch.setenv(name, value)
            restore_dump(kept, data, kept.name)
            flags = ["--dynamodb", kept.name]
        server = stack.enter_context(Server(data, *flags))
        people = [
            stack.enter_context(Client(server.url, email=f"{name}@example.org", password=PASSWORD))
            for name in ("a", "b")
        ]
        host, hello = people[0], people[0].request("hello")
        assert facts["player"].items() <= hello["player"].items()
        for name in ("table", "hand", "discards", "melds", "scores", "recent", "commitment"):
            assert hello["view"][name] == facts["view"][name]

        if guests := facts.get("guests"):
            (guest, token), (claimed, _) = guests.items()
            with (
                SocketGuest(server.url, token) as one,
                SocketPlayer(server.url, "c@example.org") as two,
            ):
                marks = {each["id"]: each.get("guest") for each in one.view["players"]}
                assert marks == {guest: True, claimed: None}
                assert (one.id, two.id, two.table) == (guest, claimed, one.table)

        cup, live = facts["tournament"], hello["view"]["table"]
        bots = [stack.enter_context(Client(server.url, token)) for token in facts["tokens"]]
        ends = [meanwhile(bot.play_tournament, computer_move, cup) for bot in bots]
        while (view := host.request("sync", table=live)["view"])["status"] != "finished":
            mover = people[view["turn"] != view["seat"]]
            view = mover.request("sync", table=live)["view"]
            mover.request("move", table=live, version=view["version"], move=computer_move(view))
        assert {(end.result()["status"], end.result()["round"]) for end in ends} == {
            ("finished", 2)
        }
        assert sum(end.result()["you"]["points"] for end in ends) == 4

        assert [match["table"] for match in host.history()] == [live, facts["finished"]]
        for match in (live, facts["finished"]):
            (tmp_path / "match.json").write_text(json.dumps(host.download_match(match)))
            assert zolik("verify", tmp_path / "match.json").exit_code == 0
    assert "ERROR" not in server.output


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept.name)
def test_a_downloaded_match_still_verifies(kept):
    assert zolik("verify", kept / "match.json").output.startswith("OK")


@pytest.mark.parametrize("kept", KEPT[2:], ids=lambda kept: kept.name)
def test_a_room_is_whole_and_its_adjourned_match_plays_on(tmp_path, kept):
    """On the day after, since all of it expires."""
    facts = json.loads((kept / "facts.json").read_text())
    with closing(
        Database(shutil.copy(kept / "data/games.sqlite", tmp_path / "games.sqlite"))
    ) as database:
        world, here = World(SqliteStore(database)), {"room": facts["room"]}
        world.time = facts["view"]["now"] + DAY
        host, _ = members = [world.connect(each) for each in facts["members"]]
        assert host.ok("get_talk", **here)["lines"][0]["text"] == "Hrajeme?"
        assert len(host.ok("get_past_scores", **here)["scores"]) == 1
        [adjourned] = host.ok("get_room", **here)["room"]["tables"]
        for member in members:
            member.ok("resume", table=adjourned["table"])
        assert play_until(members)["rules"]["hand_size"] == 10
        assert len(host.ok("get_room_matches", **here)["matches"]) == 2


@pytest.mark.parametrize("kept", KEPT[2:], ids=lambda kept: kept.name)
def test_a_go_at_the_daily_deal_keeps_its_streak_and_is_reviewed(tmp_path, kept):
    go = json.loads((kept / "facts.json").read_text())["daily"]
    games = shutil.copy(kept / "data/games.sqlite", tmp_path / "games.sqlite")
    with closing(Database(games)) as database:
        world = World(SqliteStore(database))
        table = world.table(go)
        world.time = table.finished_at
        player = world.connect(table.seats[0].player)
        assert player.ok("get_daily")["daily"]["standings"][0]["streak"] == 1
        world.wait(DAY)
        assert player.ok("get_history")["matches"][0]["table"] == go
        assert player.ok("get_review", table=go, deal=3)["penalties"]
