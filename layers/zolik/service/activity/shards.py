"""What every match writes is spread over partitions, so that no one item takes it all."""

from typing import Final
from zlib import crc32

SHARDS: Final = 16


def shard_of(text: str) -> int:
    return crc32(text.encode()) % SHARDS
