"""The accounts' SQLite file. It is apart from the games', so hashing never holds up a move."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from zolik.local.folder import CannotStart, open_database

FORMAT: Final = 1

_SCHEMA: Final = """
CREATE TABLE users (
    email TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, password TEXT NOT NULL,
    confirmed INTEGER NOT NULL
);
CREATE TABLE codes (
    email TEXT NOT NULL, purpose TEXT NOT NULL, digest TEXT NOT NULL, expires_at INTEGER NOT NULL,
    PRIMARY KEY (email, purpose)
);
CREATE TABLE sessions (
    digest TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, user TEXT NOT NULL,
    expires_at INTEGER NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user);
CREATE TABLE attempts (
    what TEXT NOT NULL, who TEXT NOT NULL, count INTEGER NOT NULL, last_at INTEGER NOT NULL,
    forget_at INTEGER NOT NULL, PRIMARY KEY (what, who)
);
CREATE INDEX attempts_by_expiry ON attempts (forget_at);
CREATE TABLE signing_key (pem BLOB NOT NULL);
"""
# A release that knows nothing of these does no harm, so they need no new format.
_LATER_TABLES: Final = """
CREATE TABLE IF NOT EXISTS sign_outs (
    user TEXT PRIMARY KEY, at INTEGER NOT NULL, by_password INTEGER NOT NULL, spared TEXT
);
CREATE TABLE IF NOT EXISTS new_emails (user TEXT PRIMARY KEY, email TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS familiar (
    email TEXT NOT NULL, network TEXT NOT NULL, until INTEGER NOT NULL, PRIMARY KEY (email, network)
);
CREATE INDEX IF NOT EXISTS familiar_by_expiry ON familiar (until);
"""


class AccountsDatabase:
    def __init__(self, path: Path) -> None:
        self._connection = open_database(path, _SCHEMA, FORMAT)
        try:
            self._connection.executescript(_LATER_TABLES)
        except sqlite3.Error as error:
            self._connection.close()
            raise CannotStart(f"Cannot use {path}: {error}.") from None
        self._lock = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection:
            self._connection.execute("BEGIN")
            yield self._connection

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the rows that were deleted."""
        with self._lock:
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()
