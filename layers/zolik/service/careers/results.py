"""What a finished match or tournament does to its players.

A match's results are staged beside the table's last write, whose condition lets them count once.
"""

from zolik.service.careers import elo, leaderboard
from zolik.service.careers.career import Career, HistoryRow, Placing, Summary, career_key
from zolik.service.core.transaction import Transaction
from zolik.service.tables.table import RatingChange, Table


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    return settle(tx, table) if table.is_finished else table


def award(tx: Transaction, placing: Placing) -> None:
    if not tx.player(placing.player).is_deleted:
        tx.put(placing)


def settle(tx: Transaction, table: Table) -> Table:
    if table.is_rated and table.places:
        table = table.with_ratings(_rate(tx, table, table.places))
    match = Summary.of(table)
    for own in match.seats:
        if own.player is None or tx.player(own.player).is_deleted:
            continue
        tx.put(HistoryRow(own.player, match))
        if own.place is not None:
            career = tx.get(Career, career_key(own.player)) or Career(own.player)
            tx.put(career.after(match, own))
    return table


def _rate(tx: Transaction, table: Table, places: tuple[int, ...]) -> tuple[RatingChange, ...]:
    players = [tx.player(seat.player) for seat in table.seats if seat.player]
    rated = [
        elo.Rated(player.rating, player.rated_matches, place)
        for player, place in zip(players, places, strict=True)
    ]
    changes = []
    is_short = table.match.rules.deals is not None or table.ending == "time"
    steps = elo.changes(rated, quick=is_short)
    for player, step in zip(players, steps, strict=True):
        after = player.after_rated_match(step)
        leaderboard.save_player(tx, after)
        changes.append(RatingChange(step, after.rating))
    return tuple(changes)
