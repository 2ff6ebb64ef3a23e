"""What has been used of the day's limits: by an account and its bots, or by a network's guests."""

from dataclasses import dataclass, field, replace
from math import ceil
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.service.core.guests import DAY_MS, HOUR_MS, disguised, is_within_the_hour
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

_NETWORK: Final = "network-"


@dataclass(frozen=True, repr=False)
class Allowance(Record, format=3):
    account: str  # Or a disguised network.
    day: int  # Since the epoch, in UTC.
    matches: int = 0  # On that day.
    wrong_codes: tuple[int, ...] = ()  # When each was tried, in the last hour.
    spent: dict[str, int] = field(default_factory=dict)  # On that day, by kind.

    @property
    def key(self) -> Key:
        return Key(f"allowance#{self.account}")

    @property
    def ends_at(self) -> int:
        return (self.day + 1) * DAY_MS

    @property
    def keep_until(self) -> int:
        return self.ends_at + HOUR_MS

    def after_spending(self, what: str, count: int = 1) -> "Allowance":
        return replace(self, spent=self.spent | {what: self.spent.get(what, 0) + count})


def allowance_of(tx: Transaction, account: str) -> Allowance:
    fresh = Allowance(account, tx.at // DAY_MS)
    stored = tx.get(Allowance, fresh.key) or fresh
    recent = tuple(at for at in stored.wrong_codes if is_within_the_hour(at, tx.at))
    # A request from before midnight may run after it. Any later day is a wrong clock's.
    return replace(stored if stored.day - fresh.day in (0, 1) else fresh, wrong_codes=recent)


def networks_allowance(tx: Transaction, network: str) -> Allowance:
    return allowance_of(tx, _NETWORK + disguised(tx, network))


def seconds_until(then: int, now: int) -> int:
    return max(1, ceil((then - now) / 1000))


def erase_allowance(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, Allowance, Allowance(player, 0).key.partition)


def export_allowance(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    if subject.player.owner:  # A bot uses its owner's.
        return ExportPage([])
    used = allowance_of(tx, subject.player.id)
    fields = {"matches_today": used.matches, "wrong_codes_at": used.wrong_codes}
    spent = {f"{what}_today": count for what, count in used.spent.items()}
    return ExportPage([subject.piece("allowance", fields | spent)])
