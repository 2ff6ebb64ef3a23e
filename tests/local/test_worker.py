"""Group commits, and the gateway's own limits, in this process."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from starlette.websockets import WebSocket

from tests.support.world import NamedTokens, Notes, SignIns
from zolik.local.alarm import LocalAlarm
from zolik.local.connections import MOST_UNSENT, LocalConnections, Outbox
from zolik.local.database import Database
from zolik.local.gateway import Gateway
from zolik.local.store import SqliteStore
from zolik.local.worker import Worker
from zolik.service.app import FEATURES
from zolik.service.core.platform import Platform, wall_clock
from zolik.service.core.store import Item, Key, Put, StoreError


class Machine:
    def __init__(self, path):
        self.path, self.database = path, Database(path)
        self.store, self.connections = SqliteStore(self.database), LocalConnections()
        self.worker = Worker(self.database, self.connections, Notes())

    def write_and_tell(self, name, size=10):
        self.store.commit({Key(name): Put(None, Item("v1", 1, bytes(size)))})
        self.connections.push("listener", name)

    def on_disk(self):
        with closing(sqlite3.connect(self.path)) as reader:
            return {name for (name,) in reader.execute("SELECT pk FROM items")}

    def fill_the_disk(self):
        ((pages,),) = self.database.read("PRAGMA page_count")
        self.database.read(f"PRAGMA max_page_count = {pages}")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setattr("zolik.local.worker.BATCH_SECONDS", 60)
    machine = Machine(tmp_path / "games.sqlite")
    yield machine
    machine.database.close()


def in_one_batch(machine, *jobs):
    """Each job's result or error, and what the listener was told."""

    async def run():
        outbox = machine.connections.open["listener"] = Outbox()
        results = await asyncio.gather(*map(machine.worker.run, jobs), return_exceptions=True)
        return results, [outbox.messages.get_nowait() for _ in range(outbox.messages.qsize())]

    return asyncio.run(run())


def test_pushes_wait_for_the_sync_that_covers_their_batch(machine):
    def look():
        return machine.on_disk(), machine.connections.open["listener"].messages.qsize()

    results, told = in_one_batch(
        machine, lambda: machine.write_and_tell("a"), lambda: machine.write_and_tell("b"), look
    )
    assert results[-1] == (set(), 0)
    assert (machine.on_disk(), told) == ({"a", "b"}, ["a", "b"])


def test_a_write_that_does_not_fit_fails_alone_and_is_told_to_nobody(machine):
    machine.fill_the_disk()
    results, told = in_one_batch(
        machine,
        lambda: machine.write_and_tell("a"),
        lambda: machine.write_and_tell("huge", 100_000),
        lambda: machine.write_and_tell("b"),
    )
    assert [type(result) for result in results] == [type(None), StoreError, type(None)]
    assert (machine.on_disk(), told) == ({"a", "b"}, ["a", "b"])


def test_expired_items_are_dropped(machine):
    expiries = {"old": 10, "young": 30, "kept": None}
    machine.store.commit({Key(k): Put(None, Item("v", 1, b"", at)) for k, at in expiries.items()})
    machine.store.drop_expired(20_000)
    machine.database.sync()
    assert machine.on_disk() == {"young", "kept"}


def converse(machine, *, pings, reads=True, **limits):
    """What the gateway sends to a client that pings this often, and then falls silent."""
    sent = []
    frames = [{"type": "websocket.connect"}]
    frames += [{"type": "websocket.receive", "text": '{"action": "ping", "id": "1"}'}] * pings

    async def receive():
        return frames.pop(0) if frames else await asyncio.Future()

    async def send(message):
        if message["type"] == "websocket.send" and not reads:
            await asyncio.Future()
        sent.append(message)

    async def run():
        alarm = LocalAlarm(machine.database, wall_clock)
        platform = Platform(
            machine.store, machine.connections, alarm, Notes(), 2, SignIns(), features=FEATURES
        )
        scope = {"type": "websocket", "headers": [], "query_string": b"token=player"}
        gateway = Gateway(platform, NamedTokens(), machine.connections, machine.worker, **limits)
        await gateway.serve(WebSocket(scope, receive, send))

    asyncio.run(run())
    assert machine.connections.open == {}
    return sent


@pytest.mark.parametrize("limit", ["idle_seconds", "longest_seconds"])
def test_an_idle_or_old_connection_is_closed_as_going_away(machine, limit):
    assert converse(machine, pings=0, **{limit: 0.05})[-1]["code"] == 1001


def test_a_client_that_stops_reading_is_dropped(machine):
    assert converse(machine, pings=MOST_UNSENT + 10, reads=False)[-1]["code"] == 1001


def test_a_failed_sync_is_an_error_to_the_player(machine, monkeypatch):
    read = machine.database.read
    monkeypatch.setattr(
        machine.database, "read", lambda sql, *values: read(sql.replace("COMMIT", "FAIL"), *values)
    )
    reply = json.loads(converse(machine, pings=1, idle_seconds=0.2)[1]["text"])
    assert (reply["id"], reply["code"], machine.on_disk()) == ("1", "server_error", set())
