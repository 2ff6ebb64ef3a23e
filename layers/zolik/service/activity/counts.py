"""A day's counts of visitors and matches. They name nobody.

A person is counted at their first visit of a day, by how many days ago they last came. That is
enough to count each person once in any stretch that ends today: at the visit whose previous one
lies before the stretch.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Final

from zolik.protocol.views import TableKind
from zolik.service.activity.shards import SHARDS, shard_of
from zolik.service.core.guests import DAY_MS
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

LONGEST_DAYS: Final = 30  # Of a stretch. Any longer absence counts as this long.


@dataclass(frozen=True, repr=False)
class DayCounts(Record, format=3):
    day: int  # Since the epoch, in UTC.
    shard: int
    visitors: dict[int, int] = field(default_factory=dict)  # By the days since their last visit.
    newcomers: int = 0
    second_visits: dict[int, int] = field(default_factory=dict)  # By the days since the first.
    matches: dict[str, int] = field(default_factory=dict)  # Started, by kind.

    @property
    def key(self) -> Key:
        return Key(f"counts#{self.shard}", f"{self.day:06}")

    @property
    def keep_until(self) -> int:
        return (self.day + LONGEST_DAYS + 1) * DAY_MS


@dataclass(frozen=True, slots=True)
class Stretch:
    """The last so many days, today included."""

    days: int
    active: int
    newcomers: int
    came_back: int  # Of those newcomers, on a later day.
    matches: Counter[str]


def count_visitor(tx: Transaction, *, days_away: int, is_new: bool, is_second_visit: bool) -> None:
    counts, away = _todays(tx), min(days_away, LONGEST_DAYS)
    tx.put(
        replace(
            counts,
            visitors=counts.visitors | {away: counts.visitors.get(away, 0) + 1},
            newcomers=counts.newcomers + is_new,
            second_visits=dict(Counter(counts.second_visits) + Counter({away: is_second_visit})),
        )
    )


def count_match(tx: Transaction, kind: TableKind) -> None:
    counts = _todays(tx)
    tx.put(replace(counts, matches=counts.matches | {kind: counts.matches.get(kind, 0) + 1}))


def stretches(tx: Transaction, lengths: Iterable[int]) -> list[Stretch]:
    today, rows = tx.at // DAY_MS, []
    for shard in range(SHARDS):
        before = DayCounts(today - LONGEST_DAYS, shard).key
        rows += tx.query(DayCounts, before.partition, limit=LONGEST_DAYS, after=before.sort)[0]
    return [_stretch(rows, today, days) for days in lengths]


def _stretch(rows: list[DayCounts], today: int, days: int) -> Stretch:
    first = today - days + 1
    rows = [row for row in rows if first <= row.day <= today]
    return Stretch(
        days,
        active=sum(n for row in rows for away, n in row.visitors.items() if row.day - away < first),
        newcomers=sum(row.newcomers for row in rows),
        came_back=sum(
            n for row in rows for away, n in row.second_visits.items() if row.day - away >= first
        ),
        matches=sum((Counter(row.matches) for row in rows), Counter()),
    )


def _todays(tx: Transaction) -> DayCounts:
    """Two that meet at one item try again at different times, and so at different items."""
    none = DayCounts(tx.at // DAY_MS, shard_of(f"{tx.at} {tx.platform.now()}"))
    return tx.get(DayCounts, none.key) or none
