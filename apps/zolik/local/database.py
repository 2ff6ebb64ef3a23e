"""The games' SQLite file. Writes gather in one transaction until `sync` puts them on disk."""

import sqlite3
from pathlib import Path
from typing import Any, Final

from zolik.local.folder import open_database
from zolik.service.core.store import StoreError

# The tables are as in format 1. The number keeps an older server away from items of format 2.
FORMAT: Final = 2

_SCHEMA: Final = """
CREATE TABLE items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, version TEXT NOT NULL, format INTEGER NOT NULL,
    expires_at INTEGER, body BLOB NOT NULL, PRIMARY KEY (pk, sk)
);
CREATE INDEX items_by_expiry ON items (expires_at) WHERE expires_at IS NOT NULL;
CREATE TABLE alarms (
    key TEXT NOT NULL, generation INTEGER NOT NULL, due INTEGER NOT NULL,
    PRIMARY KEY (key, generation)
);
CREATE INDEX alarms_by_due ON alarms (due);
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), at INTEGER NOT NULL);
"""


class Database:
    def __init__(self, path: Path) -> None:
        self._connection = open_database(path, _SCHEMA, FORMAT)
        self._failure: StoreError | None = None

    def read(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            # SQLite may have undone the open transaction, or only a part of a commit's writes.
            self._failure = StoreError(f"SQLite: {error}")
            raise self._failure from None

    def write(self, sql: str, *values: object) -> None:
        if not self._connection.in_transaction:
            self.read("BEGIN IMMEDIATE")
        self.read(sql, *values)

    def sync(self) -> None:
        """Put every write since the last sync on disk, or undo them all and raise."""
        try:
            if self._failure:
                raise self._failure
            if self._connection.in_transaction:
                self.read("COMMIT")
        finally:
            self._failure = None
            self._connection.rollback()

    def sync_early(self) -> None:
        """Sync in the middle of a batch. If that fails, so does the batch's own sync."""
        try:
            self.sync()
        except StoreError as error:
            self._failure = error
            raise

    def close(self) -> None:
        self._connection.close()
