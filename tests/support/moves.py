from zolik.service.core.records import decode
from zolik.service.tables.table import DealLog, deal_key


def moves_of(store, table):
    """Every move of a match, from the first, whether or not it is over."""
    items = store.query(deal_key(table.id, 1).partition, limit=1000).items.values()
    moves = [entry for item in items for entry in decode(DealLog, item).moves]
    return moves + [entry for entry in table.match.log if entry.n > len(moves)]
