"""A player's latest go at the daily deal, and their streak."""

from dataclasses import dataclass, replace
from datetime import date

from zolik.protocol.ids import PlayerId, TableId
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.table import Table, table_key


@dataclass(frozen=True, repr=False)
class Go(Record, format=3):
    player: PlayerId
    day: date
    table: TableId
    streak: int  # Up to the day before; and with that day, once it has a margin.
    is_over: bool = False
    margin: int | None = None  # Only if it was played out.

    @property
    def key(self) -> Key:
        return _key(self.player)

    def streak_on(self, day: date) -> int:
        days_since = (day - self.day).days
        stands = days_since <= 0 or (days_since == 1 and self.margin is not None)
        return self.streak if stands else 0

    def ended(self, margin: int | None) -> "Go":
        return replace(self, is_over=True, margin=margin, streak=self.streak + (margin is not None))


def stored_go(tx: Transaction, player: PlayerId) -> Go | None:
    return tx.get(Go, _key(player))


def own_go(tx: Transaction, player: PlayerId) -> tuple[Go | None, Table | None]:
    """With its table, while that is played. One whose day is over is ended first."""
    go = stored_go(tx, player)
    table = storage.load(tx, go.table) if go and not go.is_over else None
    return go, table if table and not table.is_finished else None


def erase(tx: Transaction, player: PlayerId) -> bool:
    if go := stored_go(tx, player):
        tx.delete(go)
        table = tx.get(Table, table_key(go.table))
        if table and not table.is_finished:
            storage.save(tx, table.after_leaving(table.own_seat(player)))
    return False


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    go = stored_go(tx, subject.player.id)
    if go is None:
        return ExportPage([])
    fields = {"day": str(go.day), "table": go.table, "margin": go.margin, "streak": go.streak}
    return ExportPage([subject.piece("daily", fields)])


def _key(player: PlayerId) -> Key:
    return Key(f"daily_go#{player}")
