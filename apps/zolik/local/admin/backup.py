"""Backing up a data folder. It only reads, and takes no lock that a server would wait for."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from zolik.local.admin import AdminError, archive
from zolik.local.admin.files import ACCOUNTS, GAMES, check_data_folder, flush, format_of, reading
from zolik.local.folder import noted_table

_TRIES: Final = 1000


def back_up(folder: Path, target: Path) -> tuple[Path, archive.Label]:
    """The file gets its name only once it has been read back, so one that exists is whole."""
    check_data_folder(folder)
    now = datetime.now(UTC)
    file = target / f"zolik-{now:%Y%m%d-%H%M%S}.zip" if target.is_dir() else target
    if not file.parent.is_dir():
        raise AdminError(f"There is no folder {file.parent} to put the backup in.")
    _check_free(file)
    label = archive.Label(format=archive.FORMAT, made_at=now, dynamodb=noted_table(folder))
    with TemporaryDirectory(prefix=".zolik-unfinished-", dir=file.parent) as name:
        scratch = Path(name)
        draft = scratch / "backup.zip"
        _copy_databases(folder, scratch)
        archive.pack(scratch, label, draft)
        try:
            archive.unpack(draft, scratch)
        except archive.Damaged as damage:
            raise AdminError(f"No backup was made, since the copy is damaged: {damage}.") from None
        flush(draft)
        _check_free(file)
        draft.rename(file)
    flush(file.parent)
    return file, label


def _check_free(file: Path) -> None:
    if file.exists():
        raise AdminError(f"{file} exists already; give another name, or a folder.")


def _copy_databases(folder: Path, into: Path) -> None:
    with reading(folder / GAMES) as games:
        # The accounts go first and are let go of: deleting one waits for their readers.
        with reading(folder / ACCOUNTS) as accounts:
            _hold_one_moment(accounts, games)
            _copy(accounts, into / ACCOUNTS)
        _copy(games, into / GAMES)


def _hold_one_moment(accounts: sqlite3.Connection, games: sqlite3.Connection) -> None:
    """Leave both in read transactions that show them as they were at the same instant.

    That holds if the accounts were not written between a look before the games' began and their
    own. Otherwise a backup could have a player without a sign-in, or a deleted one's sign-in.
    """
    for _ in range(_TRIES):
        before = accounts.execute("PRAGMA data_version").fetchone()
        for connection in (games, accounts):
            connection.execute("BEGIN")
            format_of(connection)  # A transaction's view is fixed by its first read.
        if accounts.execute("PRAGMA data_version").fetchone() == before:
            return
        games.rollback()
        accounts.rollback()
    raise AdminError("No backup was made, since the accounts kept changing; run it again.")


def _copy(source: sqlite3.Connection, path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as copy:
            source.backup(copy)
    except sqlite3.Error as error:
        raise AdminError(f"No backup was made: copying {path.name} failed ({error}).") from None
