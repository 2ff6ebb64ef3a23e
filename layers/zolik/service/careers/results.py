"""What a finished match or tournament does to its players.

A match's results are staged beside the table's last write, whose condition lets them count once.
"""

from zolik.service.careers import ratings
from zolik.service.careers.career import HistoryRow, Placing, Summary, career_of
from zolik.service.core.transaction import Transaction
from zolik.service.tables.table import Table


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    return settle(tx, table) if table.is_finished else table


def award(tx: Transaction, placing: Placing) -> None:
    if not tx.player(placing.player).is_deleted:
        tx.put(placing)


def settle(tx: Transaction, table: Table) -> Table:
    if table.is_rated and table.places:
        table = table.with_ratings(ratings.rate(tx, table, table.places))
    match = Summary.of(table)
    for seat, own in enumerate(match.seats):
        if own.player is None or tx.player(own.player).is_deleted:
            continue
        tx.put(HistoryRow(own.player, match, table.sealed_until))
        if own.place is not None:
            is_personal = _is_against_a_person(tx, table, seat)
            tx.put(career_of(tx, own.player).after(match, own, against_a_person=is_personal))
    return table


def _is_against_a_person(tx: Transaction, table: Table, seat: int) -> bool:
    """Whether the seat's player saw out a match in which somebody else played a deal too."""
    if not table.match.scores or seat in table.leavers or table.never_there(seat):
        return False
    early = [gone.seat for gone in table.leavings if gone.is_early]
    return any(
        other.player and other.requests and tx.player(other.player).kind == "human"
        for at, other in enumerate(table.seats)
        if at != seat and at not in early
    )
