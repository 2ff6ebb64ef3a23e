"""What is deleted leaves the bytes of the data folder's files."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from tests.client.people import eventually
from tests.support.server import Server
from tests.support.world import SECOND, Notes, World
from zolik.local import scheduler
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.alarm import LocalAlarm
from zolik.local.clock import SteadyClock
from zolik.local.connections import LocalConnections
from zolik.local.database import Database
from zolik.local.scrubber import REST_PER_SECOND_SPENT, Scrubber
from zolik.local.store import SqliteStore
from zolik.local.worker import Worker


def left_in(folder, *words):
    held = b"".join(path.read_bytes() for path in folder.glob("*.sqlite*"))
    return [word for word in words if word.encode() in held]


def leave_behind(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as careless:
        careless.execute("PRAGMA secure_delete = OFF")
        careless.execute("CREATE TABLE leftover AS SELECT 'Květoslava'")
        careless.execute("DROP TABLE leftover")
        careless.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert left_in(file.parent, "Květoslava")


def erasures(folder):
    with closing(sqlite3.connect(folder / "games.sqlite")) as games:
        return games.execute("SELECT due FROM alarms WHERE key GLOB 'erase_*'").fetchall()


def named_player(server, new_player):
    """With every word by which the files could know them, as typed and as a name's key."""
    player = new_player(server)
    player.ok("set_name", name="Bohumila Dřívější")
    player.ok("set_name", name="Květoslava")
    player.ok("create_bot", name="Robotnice")
    words = ["Bohumila", "bohumila", "Květoslava", "květoslava", "Robotnice", player.email]
    assert left_in(server.data, *words) == words
    return player, words


def test_a_deleted_players_names_and_address_are_in_no_file(own_server, new_player):
    new_player(own_server).ok("set_name", name="Zůstávající")
    player, words = named_player(own_server, new_player)
    player.ok("delete_account")
    eventually(lambda: not erasures(own_server.data))
    assert left_in(own_server.data, *words, "Zůstávající") == ["Zůstávající"]


@pytest.mark.slow
def test_neither_a_backup_under_way_nor_a_crash_leaves_them_there(tmp_path, new_player):
    with Server(tmp_path) as server:
        player, words = named_player(server, new_player)
        with closing(sqlite3.connect(tmp_path / "games.sqlite", isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT count(*) FROM items").fetchone()
            player.ok("delete_account")
            eventually(lambda: min(erasures(tmp_path))[0] > 1000 * (time.time() + 10))
            server.kill()
            assert "Květoslava" in left_in(tmp_path, *words)
        with closing(sqlite3.connect(tmp_path / "games.sqlite", isolation_level=None)) as games:
            assert games.execute("UPDATE alarms SET due = 0").rowcount == 2  # A minute passes.
        leave_behind(tmp_path / "games.sqlite")  # Closing that connection has emptied the log.
        server.start()
        eventually(lambda: not erasures(tmp_path))
        assert left_in(tmp_path, *words) == []


class Folder:
    """Its clock takes a second from one reading to the next."""

    def __init__(self, path):
        self.path, self.time, self.notes = path, 0, Notes()
        self.games = Database(path / "games.sqlite")
        self.accounts = AccountsDatabase(path / "accounts.sqlite")
        self.scrub = Scrubber(path, self.accounts, self.notes, self._seconds).scrub

    def _seconds(self):
        self.time += 1
        return self.time


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path)
    with closing(folder.games), closing(folder.accounts):
        yield folder


@pytest.mark.parametrize("file", ["games.sqlite", "accounts.sqlite"])
def test_the_unused_parts_of_a_file_are_emptied_and_then_the_scrubber_rests(folder, file):
    leave_behind(folder.path / file)
    assert folder.scrub()
    assert not left_in(folder.path, "Květoslava")
    leave_behind(folder.path / file)
    assert not folder.scrub()
    folder.time += REST_PER_SECOND_SPENT
    assert folder.scrub()
    assert not left_in(folder.path, "Květoslava")


def test_it_does_not_claim_to_be_done_while_a_reader_holds_the_log(folder):
    folder.games.write("INSERT INTO heartbeat VALUES (1, 1)")
    folder.games.sync()
    with closing(sqlite3.connect(folder.path / "games.sqlite", isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM heartbeat").fetchall()
        assert not folder.scrub()
    folder.time += REST_PER_SECOND_SPENT
    assert folder.scrub()
    assert folder.notes.faults == []


def test_the_time_for_which_a_long_scrub_stops_the_server_is_given_back(folder, monkeypatch):
    monkeypatch.setattr(scheduler, "BEAT_SECONDS", 0.01)
    world = World(SqliteStore(folder.games))
    player, _ = world.rated()
    alarm = LocalAlarm(folder.games, world.now)
    world.connect().ok("delete_account")
    for loop in world.loops.started:
        alarm.start(*loop)
    left = world.table(player.table).deadline - world.time

    class Slow:
        done = asyncio.Event()

        def scrub(self):
            world.time += 20 * SECOND
            self.done.set()
            return True

    async def run():
        worker = Worker(folder.games, LocalConnections(), folder.notes)
        chores = scheduler.Scheduler(world.platform, alarm, world.store.real).run(
            worker, Slow(), SteadyClock()
        )
        task = asyncio.create_task(chores)
        await Slow.done.wait()
        task.cancel()

    asyncio.run(run())
    assert world.table(player.table).deadline - world.time == left
