"""A data folder's two databases, as files that another process may be writing."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from zolik.local import database as games
from zolik.local.accounts import database as accounts
from zolik.local.admin import AdminError
from zolik.local.folder import check_not_restoring

GAMES: Final = "games.sqlite"
ACCOUNTS: Final = "accounts.sqlite"
FORMATS: Final = {ACCOUNTS: accounts.FORMAT, GAMES: games.FORMAT}


def check_data_folder(folder: Path) -> None:
    """A mistyped path must not become a new, empty folder."""
    check_not_restoring(folder)
    for name in FORMATS:
        if not (folder / name).is_file():
            raise AdminError(f"{folder} is not a data folder: it has no {name}. See --data.")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Unlike a server's connection, this one leaves an earlier format as it is."""
    uri = f"{path.resolve().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            format_of(connection)
            yield connection
    except sqlite3.Error as error:
        raise AdminError(f"Cannot use {path}: {error}.") from None


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def flush(path: Path) -> None:
    """Put a file, or a folder's list of names, on disk."""
    if path.is_file():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
        return
    with suppress(OSError):  # Windows and some shared drives cannot, for a folder.
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
