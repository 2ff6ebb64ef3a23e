"""Older code drops a field that it does not know, so a record's fields change with its format."""

import json
from dataclasses import dataclass, replace

import pytest

from tests.stored.schemas import KINDS, schema_of, snapshot_of
from zolik.service.careers.career import Career
from zolik.service.core.player import Player
from zolik.service.core.record_cache import RecordCache
from zolik.service.core.records import FORMAT, decode, encode
from zolik.service.core.store import StoreError


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_a_record_has_the_fields_of_its_format(kind):
    assert snapshot_of(kind).exists(), "run python -m tests.stored.schemas"
    kept = json.loads(snapshot_of(kind).read_text())
    assert schema_of(kind) == kept, "give it a new format: see docs/formats.md"


def test_the_format_of_the_release_is_its_records_highest():
    assert max(kind.format for kind in KINDS) == FORMAT


def test_a_newer_format_of_one_kind_is_refused_and_leaves_the_others_readable():
    @dataclass(frozen=True, repr=False)
    class NextCareer(Career, format=FORMAT + 1):
        streak: int = 0

    newer, cache = NextCareer("one", streak=3), RecordCache()
    item = encode(newer, "version")
    cache.keep(newer.key, item, newer)
    with pytest.raises(StoreError, match=f"format {FORMAT + 1}"):
        cache.decode(Career, newer.key, item)
    assert decode(NextCareer, encode(Career("one"), "version")) == replace(newer, streak=0)
    assert encode(Player("one", "Name"), "version").format == Player.format
