"""The records that this process has lately read or written, so that it decodes each once."""

from collections import OrderedDict
from typing import Final

from zolik.service.records import FORMAT, Record, RecordT, decode
from zolik.service.store import Item, Key

# A thousand tables with their players, twice over. Records that are larger are read seldom.
MOST_RECORDS: Final = 6_000
MOST_BYTES: Final = 4096


class Recall:
    """It never stands in for a read, and cannot be stale: it answers only for the same bytes."""

    def __init__(self) -> None:
        self._known: OrderedDict[Key, tuple[bytes, Record]] = OrderedDict()

    def decode(self, kind: type[RecordT], key: Key, item: Item) -> RecordT:
        body, known = self._known.get(key, (None, None))
        if body == item.body and item.format <= FORMAT and isinstance(known, kind):
            self._known.move_to_end(key)
            return known
        record = decode(kind, item)
        self.keep(key, item, record)
        return record

    def keep(self, key: Key, item: Item, record: Record) -> None:
        self._known.pop(key, None)
        if len(item.body) <= MOST_BYTES:
            self._known[key] = item.body, record
        if len(self._known) > MOST_RECORDS:
            self._known.popitem(last=False)
