"""How a record becomes an item and back.

A body is the JSON of a record's fields, compressed with zlib where that pays. The fields of every
record, and of the rules' values inside them, are therefore a stored format: a change that older
code would misread or drop needs a new format for that kind of record.
"""

import hashlib
import zlib
from abc import ABC, abstractmethod
from functools import cache
from typing import Any, ClassVar, Final, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from zolik.service.core.store import EpochSeconds, Item, Key, StoreError

# The highest format of any kind of record. A kind that changes takes a number above every released
# one, so this alone tells whether two releases store alike.
FORMAT: Final = 4

COMPRESS_FROM: Final = 900  # Below this, an item costs DynamoDB one write unit anyway.
_COMPRESSION: Final = 3  # The default takes twice as long, and saves no write unit.
# For a large field's standings, where a tenth less is twenty write units.
_LARGE: Final = 100_000
_TIGHT_COMPRESSION: Final = 6


class Record(ABC):
    """The base of the frozen dataclasses that are stored.

    An item of an older format is read as it is, since every field added so far has a default.
    """

    format: ClassVar[int]
    __pydantic_config__: ClassVar = ConfigDict(
        hide_input_in_errors=True, ser_json_bytes="hex", val_json_bytes="hex"
    )

    def __init_subclass__(cls, *, format: int) -> None:  # noqa: A002
        cls.format = format

    @property
    @abstractmethod
    def key(self) -> Key: ...

    @property
    def keep_until(self) -> int | None:
        """When the store may drop the record."""
        return None

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


RecordT = TypeVar("RecordT", bound=Record)


def encode(record: Record, version: str, compress_from: int = COMPRESS_FROM) -> Item:
    kind: type = type(record)
    body = _adapter(kind).dump_json(record)
    if len(body) >= compress_from:
        body = _compressed(body)
    keep_until = record.keep_until
    expires_at = None if keep_until is None else EpochSeconds(keep_until // 1000 + 1)
    return Item(version, record.format, body, expires_at)


def _compressed(body: bytes) -> bytes:
    level = _COMPRESSION if len(body) < _LARGE else _TIGHT_COMPRESSION
    # No more memory than this body needs: zlib would clear 256 KB for each.
    bits = min(len(body).bit_length(), zlib.MAX_WBITS)
    compressor = zlib.compressobj(level, wbits=bits, memLevel=bits - 7)
    return compressor.compress(body) + compressor.flush()


def decode(kind: type[RecordT], item: Item) -> RecordT:
    if item.format > kind.format:
        raise StoreError(
            f"an item has format {item.format}; this release reads up to {kind.format}"
        )
    any_kind: type = kind
    try:
        body = item.body if item.body.startswith(b"{") else zlib.decompress(item.body)
        record: RecordT = _adapter(any_kind).validate_json(body)
    except (zlib.error, ValidationError):
        raise StoreError(f"a stored {kind.__name__} is damaged") from None
    return record


def fingerprint(*parts: object) -> str:
    """A short stand-in for a request, to know it again by."""
    return hashlib.blake2s(repr(parts).encode(), digest_size=6).hexdigest()


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
