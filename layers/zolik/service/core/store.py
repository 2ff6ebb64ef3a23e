"""The store port: versioned items, read one at a time and written all or nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple, NewType, Protocol, TypeAlias

# DynamoDB's limits. Both stores enforce them, so that what works on one works on the other.
MAX_WRITES: Final = 100
MAX_BODY_BYTES: Final = 390 * 1024  # Of an item's 400 KB, the rest is left for the other columns.

# DynamoDB's TTL wants seconds. Every other time is in milliseconds.
EpochSeconds = NewType("EpochSeconds", int)


class Key(NamedTuple):
    partition: str
    sort: str = "-"


@dataclass(frozen=True, slots=True)
class Item:
    version: str  # A random token: a counter could repeat after a delete.
    format: int
    body: bytes = field(repr=False)
    expires_at: EpochSeconds | None = None  # An expired item may still be read for days.


@dataclass(frozen=True, slots=True)
class Put:
    expected: str | None  # The version that was read; None if there was no item.
    item: Item


@dataclass(frozen=True, slots=True)
class Delete:
    expected: str


Write: TypeAlias = Put | Delete


class Page(NamedTuple):
    items: dict[str, Item]  # By sort key, in order.
    next: str | None  # Where to go on from. The page after a full one may be empty.

    @classmethod
    def of(cls, items: dict[str, Item], limit: int) -> "Page":
        return cls(items, next(reversed(items)) if len(items) == limit else None)


class Keys(NamedTuple):
    found: list[Key]  # In no order. There may be none, and more to come.
    next: Key | None  # Where to go on from.


class Conflict(Exception):
    """A condition failed, or the store turned the commit away: read again and decide anew.

    It does not prove that nothing was written. An SDK resends a write whose answer was lost, and
    the resend then conflicts with the write itself.
    """


class StoreError(Exception):
    """The store failed, and a commit may or may not have happened. The text holds no data."""


class Store(Protocol):
    def get(self, key: Key) -> Item | None:
        """A consistent read."""

    def glance(self, key: Key) -> Item | None:
        """An eventually consistent read: it costs half as much, and may miss the latest writes."""

    def query(
        self, partition: str, *, limit: int, after: str | None = None, descending: bool = False
    ) -> Page:
        """A consistent read of the items that follow the sort key `after`."""

    def scan(self, prefix: str, *, limit: int, after: Key | None = None) -> Keys:
        """The keys whose partition begins so. It reads the whole store: only for a backfill."""

    def commit(self, writes: Mapping[Key, Write]) -> None:
        """Make every write or none; raise `Conflict` unless each item is at `expected`."""


def check_limits(writes: Mapping[Key, Write]) -> None:
    if len(writes) > MAX_WRITES:
        raise StoreError(f"a commit holds {len(writes)} writes; the limit is {MAX_WRITES}")
    for write in writes.values():
        if isinstance(write, Put) and len(write.item.body) > MAX_BODY_BYTES:
            raise StoreError(f"an item of {len(write.item.body)} bytes is over the limit")
