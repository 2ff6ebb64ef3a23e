"""The store in SQLite, with the columns that it has in DynamoDB."""

from collections.abc import Mapping
from typing import Final

from zolik.local.database import Database
from zolik.service.core.store import Conflict, Item, Key, Keys, Page, Put, Write, check_limits

COMPRESS_FROM: Final = 2000  # A smaller body is written in one page either way.

_ITEM: Final = "version, format, body, expires_at"
_SELECT: Final = f"SELECT {_ITEM} FROM items WHERE pk = ? AND sk = ?"
_INSERT: Final = f"INSERT INTO items ({_ITEM}, pk, sk) VALUES (?, ?, ?, ?, ?, ?)"
# In place, since replacing the row would rewrite pages of its index too.
_UPDATE: Final = f"UPDATE items SET ({_ITEM}) = (?, ?, ?, ?) WHERE pk = ? AND sk = ?"


class SqliteStore:
    """Used by one thread, so nothing comes between a commit's checks and its writes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: Key) -> Item | None:
        rows = self._database.read(_SELECT, *key)
        return Item(*rows[0]) if rows else None

    glance = get

    def query(
        self, partition: str, *, limit: int, after: str | None = None, descending: bool = False
    ) -> Page:
        beyond = "" if after is None else f"AND sk {'<' if descending else '>'} ?"
        rows = self._database.read(
            f"SELECT sk, {_ITEM} FROM items WHERE pk = ? {beyond}"
            f" ORDER BY sk {'DESC' if descending else 'ASC'} LIMIT ?",
            partition,
            *([] if after is None else [after]),
            limit,
        )
        return Page.of({sort: Item(*item) for sort, *item in rows}, limit)

    def scan(self, prefix: str, *, limit: int, after: Key | None = None) -> Keys:
        rows = self._database.read(
            "SELECT pk, sk FROM items WHERE (pk, sk) > (?, ?) ORDER BY pk, sk LIMIT ?",
            *(after or (prefix, "")),
            limit,
        )
        found = [Key(*row) for row in rows if row[0].startswith(prefix)]
        return Keys(found, found[-1] if len(found) == limit else None)

    def commit(self, writes: Mapping[Key, Write]) -> None:
        check_limits(writes)
        for key, write in writes.items():
            rows = self._database.read("SELECT version FROM items WHERE pk = ? AND sk = ?", *key)
            if (rows[0][0] if rows else None) != write.expected:
                raise Conflict
        for key, write in writes.items():
            if isinstance(write, Put):
                item = write.item
                self._database.write(
                    _INSERT if write.expected is None else _UPDATE,
                    *(item.version, item.format, item.body, item.expires_at),
                    *key,
                )
            else:
                self._database.write("DELETE FROM items WHERE pk = ? AND sk = ?", *key)

    def drop_expired(self, now: int) -> None:
        self._database.write("DELETE FROM items WHERE expires_at < ?", now // 1000)
