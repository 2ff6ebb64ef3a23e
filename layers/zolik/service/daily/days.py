"""A day of the daily deal: its cards and its results, in one item however many play."""

from bisect import insort
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo

from zolik.protocol.ids import PlayerId
from zolik.service.core.guests import DAY_MS
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

LISTED: Final = 10
_KEPT: Final = 2 * LISTED  # The others move up when somebody is banned or deleted.
_ZONE: Final = "Europe/Prague"


@dataclass(frozen=True, slots=True)
class Leader:
    player: PlayerId
    margin: int
    streak: int


@dataclass(frozen=True, repr=False)
class Day(Record, format=3):
    day: date
    secret: bytes
    expert: int  # The expert's margin in the player's seat.
    margins: dict[int, int] = field(default_factory=dict)  # How many players had each.
    leaders: tuple[Leader, ...] = ()  # Of equals, the earlier comes first.

    @property
    def key(self) -> Key:
        return _key(self.day)

    @property
    def keep_until(self) -> int:
        return end_of(self.day) + DAY_MS

    @property
    def players(self) -> int:
        return sum(self.margins.values())

    def place_of(self, margin: int) -> int:
        return 1 + sum(count for other, count in self.margins.items() if other > margin)

    def with_result(self, result: Leader, *, is_listed: bool) -> "Day":
        leaders = list(self.leaders)
        if is_listed:
            insort(leaders, result, key=lambda each: -each.margin)
        margins = self.margins | {result.margin: self.margins.get(result.margin, 0) + 1}
        return replace(self, margins=margins, leaders=tuple(leaders[:_KEPT]))


def find_day(tx: Transaction, day: date) -> Day | None:
    return tx.get(Day, _key(day))


def day_at(at: int) -> date:
    return datetime.fromtimestamp(at // 1000, ZoneInfo(_ZONE)).date()


def end_of(day: date) -> int:
    midnight = datetime.combine(day + timedelta(days=1), time(), ZoneInfo(_ZONE))
    return int(midnight.timestamp()) * 1000


def _key(day: date) -> Key:
    return Key(f"daily#{day}")
