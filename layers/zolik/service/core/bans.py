"""Why a player is banned, and until when.

`Player.barred` alone keeps them out. A ban from an earlier release has no record here: it has
neither a reason nor an end.
"""

from dataclasses import dataclass
from datetime import UTC, datetime

from zolik.protocol.ids import PlayerId
from zolik.protocol.notices import BanTerms
from zolik.service.core.alarm_loops import NO_ALARM
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.platform import Generation
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction


@dataclass(frozen=True, repr=False)
class Ban(Record, format=3):
    player: PlayerId
    reason: str | None = None
    until: int | None = None
    with_owner: bool = False  # A bot's, if it only shares its owner's ban.
    alarm: Generation = NO_ALARM  # Of the loop that ends it.

    @property
    def key(self) -> Key:
        return Key(f"ban#{self.player}")

    @property
    def terms(self) -> BanTerms | None:
        has_any = self.reason is not None or self.until is not None
        return BanTerms(reason=self.reason, until=self.until) if has_any else None

    def is_over(self, at: int) -> bool:
        return self.until is not None and self.until <= at

    def outlasts(self, until: int | None) -> bool:
        return until is not None and (self.until is None or self.until > until)


def ban_of(tx: Transaction, player: PlayerId) -> Ban:
    """Of a player who is banned."""
    bare = Ban(player)
    return tx.get(Ban, bare.key) or bare


def keep(tx: Transaction, ban: Ban) -> None:
    ban_of(tx, ban.player)  # A write is conditional on what was read.
    tx.put(ban)


def drop(tx: Transaction, player: PlayerId) -> None:
    tx.delete(ban_of(tx, player))


def explained(terms: BanTerms) -> str:
    """As the end of an error's message."""
    until = terms.until and datetime.fromtimestamp(terms.until / 1000, UTC)
    ends = f" It ends at {until:%Y-%m-%d %H:%M:%S} UTC." if until else ""
    return ends + (f" The reason: {terms.reason}" if terms.reason else "")


def erase(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, Ban, Ban(player).key.partition)


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    terms = ban_of(tx, subject.player.id).terms
    return ExportPage([subject.piece("ban", terms)] if terms else [])
