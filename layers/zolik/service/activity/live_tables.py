"""Which tables are being played: a row for each, written when it starts and removed when it ends.

A table with no clock may be left for good without ending. Its row is filed under the hour of its
last move, and expires, so that looking for live tables never reads the abandoned ones.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from zolik.protocol.ids import TableId
from zolik.protocol.views import TableKind
from zolik.service.activity.shards import SHARDS, shard_of
from zolik.service.core.guests import HOUR_MS
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tables.table import Table, table_key

IDLE_MS: Final = 10 * 60 * 1000  # Without a move for so long, a table with no clock is not live.
_PAGE: Final = 1000


@dataclass(frozen=True, repr=False)
class LiveTable(Record, format=3):
    table: TableId
    kind: TableKind
    hour: int | None  # Since the epoch, of its last move. None while a clock runs.

    @property
    def key(self) -> Key:
        when = "clock" if self.hour is None else _sorted(self.hour)  # Letters sort after digits.
        return Key(_partition(shard_of(self.table)), f"{when}#{self.table}")

    @property
    def keep_until(self) -> int | None:
        return None if self.hour is None else (self.hour + 1) * HOUR_MS + IDLE_MS


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    old, new = before and _row_of(before), _row_of(table)
    if old != new:
        if old and tx.get(LiveTable, old.key):
            tx.delete(old)
        if new:
            tx.put(new)
    return table


def live_tables(tx: Transaction) -> list[LiveTable]:
    return [row for shard in range(SHARDS) for row in _recent(tx, shard) if _is_live(tx, row)]


def _row_of(table: Table) -> LiveTable | None:
    if table.status != "playing":
        return None
    hour = table.moved_at // HOUR_MS if table.deadline is None else None
    return LiveTable(table.id, table.kind, hour)


def _recent(tx: Transaction, shard: int) -> Iterator[LiveTable]:
    after: str | None = _sorted((tx.at - IDLE_MS) // HOUR_MS)
    while after is not None:
        rows, after = tx.query(LiveTable, _partition(shard), limit=_PAGE, after=after)
        yield from rows


def _is_live(tx: Transaction, row: LiveTable) -> bool:
    if row.hour is None:
        return True
    table = tx.get(Table, table_key(row.table))
    return table is not None and tx.at < table.moved_at + IDLE_MS


def _partition(shard: int) -> str:
    return f"live#{shard}"


def _sorted(hour: int) -> str:
    return f"{hour:07}"
