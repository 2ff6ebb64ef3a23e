from random import Random

from zolik.service.core.player import Player
from zolik.service.core.record_cache import MOST_BYTES, MOST_LARGE_RECORDS, RecordCache
from zolik.service.core.records import encode


def test_the_latest_few_large_records_are_decoded_once():
    record_cache, random = RecordCache(), Random(1)

    def read(record):
        return record_cache.decode(Player, record.key, encode(record, "version"))

    first, *others = (
        Player(str(number), random.randbytes(2 * MOST_BYTES).hex())
        for number in range(MOST_LARGE_RECORDS + 1)
    )
    decoded = read(first)
    assert read(first) is decoded
    for other in others:
        assert read(other) == other
    assert read(first) is not decoded
