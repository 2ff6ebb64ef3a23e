"""Backing a data folder up, and restoring it."""

import errno
import json
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.admin.terminal import Admin, InstalledAdmin
from tests.support.server import Server
from tests.support.wire import SocketPlayer, sign_in
from tests.support.world import World
from zolik.local.folder import CannotStart, locked_folder

pytestmark = pytest.mark.slow

DATABASES = ("accounts.sqlite", "games.sqlite")


@pytest.fixture(scope="module")
def backup(server, tmp_path_factory):
    with SocketPlayer(server.url) as player:
        player.ok("set_name", name="Ze zálohy")
    file = tmp_path_factory.mktemp("backup") / "záloha.zip"
    Admin("--data", server.data).ok("backup", file)
    return file


@pytest.fixture
def folder(backup, tmp_path):
    """A folder with data that the backup lacks."""
    admin = Admin("--data", tmp_path / "data")
    admin.ok("restore", backup)
    admin.ok("rename", "Ze zálohy", "Novější")
    return tmp_path / "data"


def contents(folder):
    return {file.name: file.is_file() and file.read_bytes() for file in folder.iterdir()}


def altered(backup, into, name, change):
    """A sound zip in which one member is changed."""
    with ZipFile(backup) as source, ZipFile(into, "w") as target:
        for member in source.namelist():
            data = source.read(member)
            target.writestr(member, change(data) if member == name else data)
    return into


def with_format(number):
    return lambda data: data[:60] + number.to_bytes(4) + data[64:]  # SQLite's `user_version`.


def test_a_backup_made_under_writes_holds_all_that_was_acknowledged(server, new_player, tmp_path):
    player, stop, acknowledged = new_player(server), threading.Event(), {}

    def keep_playing():
        while not stop.is_set():
            if player.view is None or player.view["status"] == "finished":
                player.ok("practice", seats=2, level="easy", rules={"step_seconds": None})
            acknowledged[player.table] = player.play()["version"]

    newcomers = []
    with ThreadPoolExecutor(2) as pool:
        playing = pool.submit(keep_playing)
        try:
            newcomers.append(new_player(server))
            while not acknowledged and not playing.done():
                stop.wait(0.01)
            before = dict(acknowledged)
            signing_up = pool.submit(lambda: [new_player(server) for _ in range(3)])
            InstalledAdmin("--data", server.data).ok("backup", tmp_path)
            signing_up.result()
        finally:
            stop.set()
        playing.result()
    assert acknowledged != before
    (file,) = tmp_path.iterdir()
    assert file.stat().st_mode & 0o077 == 0

    InstalledAdmin("--data", tmp_path / "new" / "data").ok("restore", file)
    with Server(tmp_path / "new" / "data") as restored:
        assert "AuthenticationResult" in sign_in(restored.url, newcomers[0].email)
        player.url, player.views = restored.url, {}
        player.connect()  # With the token that the first server gave.
        for table, version in before.items():
            assert player.ok("sync", table=table)["view"]["version"] >= version
        assert {path.stat().st_mode & 0o077 for path in restored.data.glob("*.sqlite*")} == {0}


def test_a_killed_servers_last_writes_are_backed_up_and_kept_aside(backup, new_player, tmp_path):
    with Server(tmp_path / "data") as killed:
        new_player(killed).ok("set_name", name="Poslední")
    assert (killed.data / "games.sqlite-wal").stat().st_size
    admin = Admin("--data", killed.data)
    admin.ok("backup", tmp_path / "last.zip")
    kept = admin.ok("restore", backup, "--replace").rpartition("is in ")[2].strip()
    admin.ok("find", "Ze zálohy")
    admin.refused("find", "Poslední")
    Admin("--data", kept).ok("find", "Poslední")
    admin.ok("restore", tmp_path / "last.zip", "--replace")
    admin.ok("find", "Poslední")
    assert len(list(killed.data.glob("replaced-*"))) == 2


def test_a_backup_overwrites_nothing_and_leaves_no_half_file(backup, folder, tmp_path):
    admin, before = Admin("--data", folder), backup.read_bytes()
    assert "exists already" in admin.refused("backup", backup)
    assert backup.read_bytes() == before
    assert "no folder" in admin.refused("backup", tmp_path / "missing" / "backup.zip")
    with (folder / "games.sqlite").open("r+b") as games:
        games.seek(4096)
        games.write(b"\xff" * 4096)
    assert "No backup was made" in admin.refused("backup", tmp_path)
    assert list(tmp_path.iterdir()) == [folder]


def test_games_in_dynamodb_take_orders_but_a_backup_warns(folder, tmp_path, dynamo_store):
    (folder / "store").write_text("the DynamoDB table zolik")
    player = World(dynamo_store).connect()
    Admin("--data", folder).ok("rename", player.id, "V oblaku")
    assert player.ok("get_player")["player"]["name"] == "V oblaku"
    file, other = tmp_path / "backup.zip", tmp_path / "other"
    for data, verb in ((folder, "backup"), (other, "restore")):
        code, _, warning = Admin("--data", data).run(verb, file)
        assert (code, "DynamoDB table zolik." in warning) == (0, True)
    assert contents(other)["store"] == contents(folder)["store"]


def test_an_earlier_releases_folder_keeps_its_format_through_both(backup, tmp_path):
    old = altered(backup, tmp_path / "old.zip", "games.sqlite", with_format(1))
    admin = Admin("--data", tmp_path / "data")
    admin.ok("restore", old)
    admin.ok("backup", tmp_path / "again.zip")
    with closing(sqlite3.connect(tmp_path / "data" / "games.sqlite")) as games:
        assert games.execute("PRAGMA user_version").fetchone() == (1,)


def test_data_is_replaced_only_when_asked_and_never_under_a_server(server, backup, folder):
    before = contents(folder)
    assert "add --replace" in Admin("--data", folder).refused("restore", backup)
    assert contents(folder) == before
    running = Admin("--data", server.data)
    assert "stop it first" in running.refused("restore", backup, "--replace")
    assert not list(server.data.glob("replaced*"))


def test_a_damaged_or_newer_backup_changes_nothing(backup, folder, tmp_path):
    admin, before, whole = Admin("--data", folder), contents(folder), backup.read_bytes()
    file, middle = tmp_path / "bad.zip", len(whole) // 2

    def refusal():
        line = admin.refused("restore", file, "--replace")
        assert contents(folder) == before
        return line

    assert "no backup file" in refusal()
    blotted = whole[:middle] + bytes(64) + whole[middle + 64 :]
    for data in (b"", b"some text", whole[:middle], whole[middle:], blotted):
        file.write_bytes(data)
        assert "is damaged" in refusal()
    for name in DATABASES:
        for change in (lambda _: b"", lambda data: data[:4096] + b"\xff" * 4096 + data[8192:]):
            altered(backup, file, name, change)
            assert f"is damaged: {name}" in refusal()
        altered(backup, file, name, with_format(99))
        assert "newer Žolík" in refusal()
    altered(backup, file, "backup.json", lambda _: json.dumps({"format": 2}))
    assert "newer Žolík" in refusal()


@pytest.fixture
def at_each_move(monkeypatch):
    """Has a function called before each file that a restore moves."""

    def watch(step):
        rename = Path.rename
        monkeypatch.setattr(Path, "rename", lambda *paths: (step(), rename(*paths))[1])

    return watch


MOVES = 7  # Three files out, their folder, and three files in.


@pytest.mark.parametrize("failing", range(MOVES))
def test_a_restore_that_fails_at_any_move_undoes_itself(backup, folder, at_each_move, failing):
    before, moves = contents(folder), iter(range(99))

    def step():
        if next(moves) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    at_each_move(step)
    assert "No space left" in Admin("--data", folder).refused("restore", backup, "--replace")
    assert contents(folder) == before


def test_a_restore_killed_at_any_move_keeps_servers_out_and_can_be_run_again(
    backup, folder, tmp_path, at_each_move, monkeypatch
):
    moments = []
    at_each_move(lambda: moments.append(shutil.copytree(folder, tmp_path / str(len(moments)))))
    Admin("--data", folder).ok("restore", backup, "--replace")
    monkeypatch.undo()
    assert len(moments) == MOVES
    for left in moments:
        with pytest.raises(CannotStart, match="has not finished"), locked_folder(left):
            pass
        admin = Admin("--data", left)
        assert "has not finished" in admin.refused("backup", tmp_path)
        admin.ok("restore", backup, "--replace")
        admin.ok("find", "Ze zálohy")
        codes = [Admin("--data", kept).run("find", "Novější")[0] for kept in left.glob("replaced*")]
        assert codes.count(0) == 1


def test_what_a_killed_restore_moved_aside_is_never_overwritten(backup, folder):
    (folder / "replaced").mkdir()
    (folder / "replaced" / "accounts.sqlite").write_bytes(b"the only copy")
    Admin("--data", folder).ok("restore", backup, "--replace")
    kept = [file.read_bytes() for file in folder.glob("replaced*/accounts.sqlite")]
    assert (len(kept), b"the only copy" in kept) == (2, True)
