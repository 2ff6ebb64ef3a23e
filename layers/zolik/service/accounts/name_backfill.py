"""Protects the names that an earlier release stored, and lists them in the directory.

It renames nobody and writes no player. It can run beside requests and beside itself: each player
is one commit that changes nothing the second time, and the place is stored after each page.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal

from zolik.service.core import names
from zolik.service.core.lookalikes import EDITION
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key, StoreError
from zolik.service.core.transaction import Transaction, transact

PAGE: Final = 200


@dataclass(frozen=True, repr=False)
class Backfill(Record, format=3):
    edition: int = EDITION
    after: tuple[str, str] | None = None
    done: bool = False
    indexed: int = 0
    shared: int = 0  # Of those, the names that look like one that was there already.
    unreadable: int = 0

    @property
    def key(self) -> Key:
        return Key("name_backfill")


def finish(platform: Platform) -> Backfill:
    while not (progress := step(platform)).done:
        pass
    return progress


def step(platform: Platform) -> Backfill:
    before = _progress(Transaction(platform, platform.now()))
    if before.done:
        return before
    start = Key(*before.after) if before.after else None
    page = platform.store.scan("player#", limit=PAGE, after=start)
    outcomes = [_index(platform, key) for key in page.found]
    after = replace(
        before,
        after=page.next,
        done=page.next is None,
        indexed=before.indexed + outcomes.count("indexed") + outcomes.count("shared"),
        shared=before.shared + outcomes.count("shared"),
        unreadable=before.unreadable + outcomes.count("unreadable"),
    )

    def decide(tx: Transaction) -> Backfill:
        if _progress(tx) == before:
            tx.put(after)
        return _progress(tx)

    return transact(platform, platform.now(), decide)


def restart(platform: Platform) -> None:
    """For after a roll-back, during which an earlier release may have changed names."""

    def decide(tx: Transaction) -> None:
        _progress(tx)  # The write is conditional on what was read.
        tx.put(Backfill())

    transact(platform, platform.now(), decide)


def _progress(tx: Transaction) -> Backfill:
    stored = tx.get(Backfill, Backfill().key)
    return stored if stored and stored.edition == EDITION else Backfill()


def _index(platform: Platform, key: Key) -> Literal["indexed", "shared", "unreadable"] | None:
    item = platform.store.get(key)
    try:
        if item:
            platform.record_cache.decode(Player, key, item)
    except StoreError as error:  # One damaged item must not leave all later names unprotected.
        platform.monitor.fault("backfill_skipped", error, key=key.partition)
        return "unreadable"
    return transact(platform, platform.now(), partial(_decide, key))


def _decide(key: Key, tx: Transaction) -> Literal["indexed", "shared"] | None:
    player = tx.get(Player, key)
    if player is None:
        return None
    if player.is_deleted or player.moved_to:
        names.release_name(tx, player)
        return None
    claim = names.own_claim(tx, player)
    if claim is None or names.stored_entry(tx, player.id) == names.entry_for(claim):
        return None
    return "shared" if names.hold(tx, claim) else "indexed"
