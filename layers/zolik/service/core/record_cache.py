"""The records that this process has lately read or written, so that it decodes each once."""

from collections import OrderedDict
from typing import Final

from zolik.service.core.records import Record, RecordT, decode
from zolik.service.core.store import Item, Key

# Two thousand tables with their players, and as much again.
MOST_RECORDS: Final = 12_000
MOST_BYTES: Final = 4096
# Larger ones are few, but every entrant of a big tournament reads its standings.
MOST_LARGE_RECORDS: Final = 8


class RecordCache:
    """It never stands in for a read, and cannot be stale: it answers only for the same bytes."""

    def __init__(self) -> None:
        self._known: OrderedDict[Key, tuple[bytes, Record]] = OrderedDict()
        self._large: OrderedDict[Key, tuple[bytes, Record]] = OrderedDict()

    def decode(self, kind: type[RecordT], key: Key, item: Item) -> RecordT:
        shelf = self._known if len(item.body) <= MOST_BYTES else self._large
        body, known = shelf.get(key, (None, None))
        if body == item.body and item.format <= kind.format and isinstance(known, kind):
            shelf.move_to_end(key)
            return known
        record = decode(kind, item)
        self.keep(key, item, record)
        return record

    def keep(self, key: Key, item: Item, record: Record) -> None:
        is_small = len(item.body) <= MOST_BYTES
        shelf, most = (self._known, MOST_RECORDS) if is_small else (self._large, MOST_LARGE_RECORDS)
        shelf.pop(key, None)
        shelf[key] = item.body, record
        if len(shelf) > most:
            shelf.popitem(last=False)
