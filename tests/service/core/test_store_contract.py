"""What the service relies on, for SQLite and DynamoDB alike."""

import pytest

from zolik.service.core.store import (
    MAX_BODY_BYTES,
    MAX_WRITES,
    Conflict,
    Delete,
    Item,
    Key,
    Put,
    StoreError,
)

A, B, C = Key("a"), Key("b"), Key("c")


def item(version, body=b"{}"):
    return Item(version, 1, body)


def test_an_item_comes_back_as_it_was_put(store):
    key, stored = Key("jméno#'; --🃏", "ž"), Item("v1", 7, bytes(range(256)), 1_900_000_000)
    assert store.get(key) is store.glance(key) is None
    store.commit({key: Put(None, stored)})
    assert store.get(key) == store.glance(key) == stored


def test_a_put_replaces_the_whole_item(store):
    store.commit({A: Put(None, Item("v1", 1, b"old", 1_900_000_000))})
    store.commit({A: Put("v1", item("v2"))})
    assert store.get(A) == item("v2")


def test_an_expired_item_can_still_be_read(store):
    store.commit({A: Put(None, Item("v1", 1, b"{}", 1))})
    assert store.get(A).expires_at == 1


@pytest.mark.parametrize("beside", [{}, {C: Put(None, item("v1"))}], ids=["alone", "with another"])
@pytest.mark.parametrize(
    "write",
    [
        {A: Put(None, item("v2"))},
        {A: Put("v0", item("v2"))},
        {B: Put("v1", item("v2"))},
        {A: Delete("v0")},
        {B: Delete("v1")},
    ],
)
def test_a_failed_condition_writes_nothing(store, write, beside):
    store.commit({A: Put(None, item("v1"))})
    with pytest.raises(Conflict):
        store.commit(beside | write)
    assert [store.get(key) for key in (A, B, C)] == [item("v1"), None, None]


def test_puts_and_deletes_go_together(store):
    store.commit({A: Put(None, item("v1")), B: Put(None, item("v1"))})
    store.commit({A: Delete("v1"), B: Put("v1", item("v2")), C: Put(None, item("v2"))})
    store.commit({C: Delete("v2")})
    store.commit({})
    assert [store.get(key) for key in (A, B, C)] == [None, item("v2"), None]


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("limit", [1, 2, 5, 9])
def test_a_query_pages_through_one_partition_in_byte_order(store, limit, descending):
    sorts = ["10", "9", "Z", "a", "ž"]
    store.commit({Key(pk, sk): Put(None, item(pk + sk)) for pk in ("p", "pq") for sk in sorts})
    found, after = [], None
    while True:
        page = store.query("p", limit=limit, after=after, descending=descending)
        assert len(page.items) <= limit
        found += page.items.items()
        if (after := page.next) is None:
            break
    assert found == [(sk, item("p" + sk)) for sk in (sorts[::-1] if descending else sorts)]


def test_a_commit_holds_a_hundred_writes_and_no_more(store):
    writes = {Key("p", f"{n:03}"): Put(None, item("v1")) for n in range(MAX_WRITES + 1)}
    with pytest.raises(StoreError, match="limit"):
        store.commit(writes)
    writes.popitem()
    store.commit(writes)
    assert len(store.query("p", limit=200).items) == 100


def test_an_item_too_large_for_dynamodb_is_refused(store):
    with pytest.raises(StoreError, match="limit"):
        store.commit({A: Put(None, item("v1", bytes(MAX_BODY_BYTES + 1)))})
    assert store.get(A) is None


def test_a_scan_gives_each_key_with_a_prefix_once_however_its_pages_fall(store):
    wanted = [Key(f"player#{name}", sort) for name in ("a", "b*", "ž", "🃏") for sort in "-x"]
    others = [Key(partition) for partition in ("player", "player$", "Player#a", "a", "table#a")]
    store.commit({key: Put(None, item("v1")) for key in wanted + others})
    for limit in (1, 3, 100):
        found, after = store.scan("player#", limit=limit)
        while after:
            more, after = store.scan("player#", limit=limit, after=after)
            assert len(more) <= limit
            found += more
        assert sorted(found) == sorted(wanted)
