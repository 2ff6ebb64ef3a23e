"""Reading back every move of a match."""

from zolik.rules.match import Played
from zolik.service.records import decode
from zolik.service.store import Store
from zolik.service.table import DealLog, Table, deal_key

_DEALS_A_PAGE = 25


def moves_of(store: Store, table: Table) -> list[Played]:
    """In order, from the first. Applied to a new match with the same secret, they replay it."""
    moves: list[Played] = []
    partition, after = deal_key(table.id, 1).partition, None
    while True:
        page = store.query(partition, limit=_DEALS_A_PAGE, after=after)
        for item in page.items.values():
            moves += decode(DealLog, item).moves
        if (after := page.next) is None:
            break
    return moves + [entry for entry in table.match.log if entry.n > len(moves)]
