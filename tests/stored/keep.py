"""Keeps what this release stores, for every later one to open: python -m tests.stored.keep

Run it once for each new format. It refuses to make a format's files again.
"""

import json
import sqlite3
import sys
import time
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import boto3
from moto import mock_aws

import tests.conftest  # noqa: F401 (for its fake AWS keys)
from tests.client.people import Owner, eventually
from tests.support.server import Server
from tests.support.wire import SocketGuest, SocketPlayer
from zolik.aws.store import DynamoStore
from zolik.client import Client, computer_move
from zolik.service.core.records import FORMAT
from zolik.service.core.store import Item, Key, Put


def play(players, until):
    """By pushes: a `sync` for each move would run into the limit on requests."""
    view = players[0].view
    while not until(view):
        mover = next(each for each in players if each.view["seat"] == view["turn"])
        mover.wait_until(lambda seen, version=view["version"]: seen["version"] >= version)
        view = mover.play()


def people(url):
    """Two who have finished a rated match, and are in the second deal of a private one."""
    players = host, guest = [SocketPlayer(url, f"{name}@example.org") for name in ("a", "b")]
    host.ok("set_name", name="Žluté eso")
    guest.ok("hello", device="phone")
    for player in players:
        player.ok("join_queue", seats=2, game="quick")
    (finished,) = {player.wait_until(bool)["table"] for player in players}
    play(players, until=lambda view: view["status"] == "finished")
    code = host.ok("create_table", seats=2, rules={"deals": 2})["code"]
    guest.ok("join_table", code=code)
    for player in players:
        player.wait_until(lambda view: view["kind"] == "private")
    play(players, until=lambda view: view["deal"] == 2 and view["turns"] == 2)
    hello = host.hello()
    return {"player": hello["player"], "view": hello["view"], "finished": finished}


def guests(url):
    """A guest, and one who has signed up, at a table with a clock. Nobody is erased from that."""
    guest, claimed = SocketGuest(url), SocketGuest(url)
    code = guest.ok("create_table", seats=2, rules={"deals": 1})["code"]
    claimed.ok("join_table", code=code)
    SocketPlayer(url, "c@example.org", hello=False).ok("claim_guest", token=claimed.token)
    return {"guests": {each.id: each.token for each in (guest, claimed)}}


def room(owner):
    """A result, a fresh score, a line of talk, and a match under home rules that is adjourned."""
    host, other = (SocketPlayer(owner.url, f"{name}@example.org") for name in ("d", "e"))
    rules = {"deals": 1, "hand_size": 10, "cut_for_joker": True, "bottom_card": True}
    made = host.ok("create_room", name="Neděle", nickname="Máma", rules=rules)["room"]
    here = {"room": made["id"]}
    other.ok("join_room", code=made["code"], nickname="Děda")
    other.ok("say", **here, text="Hrajeme?")
    for ending in ("resign", "adjourn"):
        other.ok("join_table", code=host.ok("create_table", seats=2, **here)["code"])
        other.ok(ending, table=other.hello()["view"]["table"])
    host.ok("restart_score", **here)
    return {"room": made["id"], "members": [host.id, other.id]}


def daily(url):
    """A go that is played out."""
    player = SocketPlayer(url, "f@example.org")
    player.ok("play_daily")
    while player.view["status"] == "playing":
        player.play()
        time.sleep(0.1)  # For the limit on requests.
    return {"daily": player.table}


def tournament(owner):
    """Four bots in the first of two rounds, with one table finished."""
    tokens = [owner.new_token() for _ in range(4)]
    settings = {"name": "Pohár", "seats": 2, "rounds": 2, "break_seconds": 0, "with_bots": True}
    later = {"starts_at": int(time.time() + 3600) * 1000, "rules": {"deals": 1}}
    cup = owner.client.request("create_tournament", **settings, **later)["tournament"]["id"]
    bots = [owner.enter_context(Client(owner.url, token)) for token in tokens]
    for bot in bots:
        bot.request("hello")
        bot.request("join_tournament", tournament=cup)
    owner.client.request("start_tournament", tournament=cup)
    table = eventually(lambda: bots[0].request("hello")["view"])["table"]
    while views := [v for b in bots if (v := b.request("hello")["view"]) and v["table"] == table]:
        view = next(view for view in views if view["turn"] == view["seat"])
        bot = bots[[owner.ids[t] for t in tokens].index(view["players"][view["seat"]]["id"])]
        bot.request("move", table=table, version=view["version"], move=computer_move(view))
    return {"tournament": cup, "tokens": tokens}


def dump(games):
    """The same items, as a scan of DynamoDB gives them."""
    with mock_aws():
        store = DynamoStore("zolik")
        store.create_if_absent()
        sql = "SELECT pk, sk, version, format, body, expires_at FROM items"
        for pk, sk, *item in games.execute(sql):
            store.commit({Key(pk, sk): Put(None, Item(*item))})
        for item in boto3.client("dynamodb").scan(TableName="zolik")["Items"]:
            yield json.dumps(item, default=lambda raw: b64encode(raw).decode()) + "\n"


def keep(kept):
    if kept.exists():
        sys.exit(f"{kept} is there already, and must stay as it is.")
    with TemporaryDirectory() as data:
        with Server(data) as server, Owner(server.url) as owner:
            facts = daily(server.url) | people(server.url) | guests(server.url)
            facts |= room(owner) | tournament(owner)
            match = owner.client.download_match(facts["finished"])
            server.kill()
        (kept / "data").mkdir(parents=True)
        for name in ("accounts.sqlite", "games.sqlite"):
            with closing(sqlite3.connect(Path(data, name), isolation_level=None)) as database:
                if name == "games.sqlite":
                    (kept / "dynamodb.jsonl").write_text("".join(dump(database)))
                else:  # No private key belongs in a repository. The server makes another.
                    database.execute("DELETE FROM signing_key")
                database.execute("VACUUM INTO ?", [str(kept / "data" / name)])
    (kept / "facts.json").write_text(json.dumps(facts) + "\n")
    (kept / "match.json").write_text(json.dumps(match) + "\n")


if __name__ == "__main__":
    keep(Path(__file__).with_name(f"format-{FORMAT}"))
