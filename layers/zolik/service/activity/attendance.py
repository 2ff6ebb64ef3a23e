"""The days on which a person first and last came, so that they are counted once a day."""

from dataclasses import dataclass, replace
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.service.activity import counts
from zolik.service.core.guests import DAY_MS
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.visits import Visit
from zolik.service.tables.table import Table

_LONG_AGO: Final = 0


@dataclass(frozen=True, repr=False)
class Attendance(Record, format=3):
    player: PlayerId
    first_day: int | None  # None for somebody who had played before days were noted.
    last_day: int

    @property
    def key(self) -> Key:
        return _key(self.player)


def on_hello(tx: Transaction, before: Visit | None, visit: Visit) -> Visit:
    player = tx.player(visit.player)
    _note(tx, player, has_played=player.table is not None)
    return visit


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    """A connection can outlast its day. A tournament seats the absent too, so it proves nothing."""
    if before is None:
        counts.count_match(tx, table.kind)
    if before is None and table.slot is None:
        for player in (tx.player(seat.player) for seat in table.seats if seat.player):
            _note(tx, player, has_played=player.earlier_table is not None)
    return table


def erase(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, Attendance, _key(player).partition)


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    days = tx.get(Attendance, _key(subject.player.id))
    if days is None:
        return ExportPage([])
    fields = {"first": days.first_day and days.first_day * DAY_MS, "last": days.last_day * DAY_MS}
    return ExportPage([subject.piece("days_of_visits", fields)])


def _note(tx: Transaction, player: Player, *, has_played: bool) -> None:
    if player.kind == "bot":
        return
    today, stored = tx.at // DAY_MS, tx.get(Attendance, _key(player.id))
    days = stored or Attendance(player.id, None if has_played else today, _LONG_AGO)
    if days.last_day >= today:
        return
    counts.count_visitor(
        tx,
        days_away=today - days.last_day,
        is_new=days.first_day == today,
        is_second_visit=days.first_day == days.last_day,
    )
    tx.put(replace(days, last_day=today))
    tx.put(player)  # So that this conflicts with their deletion, which must leave nothing behind.


def _key(player: PlayerId) -> Key:
    return Key(f"attendance#{player}")
