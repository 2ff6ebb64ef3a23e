"""What a finished match does to its players.

It is all staged beside the table's last write, whose condition lets it happen exactly once.
"""

from dataclasses import replace

from zolik.service.careers import elo, leaderboard
from zolik.service.careers.career import Career, HistoryRow, Summary, career_key
from zolik.service.core.transaction import Work
from zolik.service.tables.table import RatingChange, Table


def settle(work: Work, table: Table) -> Table:
    if table.is_rated and table.places:
        table = replace(table, ratings=_rate(work, table, table.places))
    match = Summary.of(table)
    for own in match.seats:
        if own.player is None or work.player(own.player).is_deleted:
            continue
        work.put(HistoryRow(own.player, match))
        if own.place is not None:
            career = work.get(Career, career_key(own.player)) or Career(own.player)
            work.put(career.after(match, own))
    return table


def _rate(work: Work, table: Table, places: tuple[int, ...]) -> tuple[RatingChange, ...]:
    players = [work.player(seat.player) for seat in table.seats if seat.player]
    rated = [
        elo.Rated(player.rating, player.rated_matches, place)
        for player, place in zip(players, places, strict=True)
    ]
    changes = []
    is_short = table.match.rules.deals is not None or table.ending == "time"
    steps = elo.changes(rated, quick=is_short)
    for player, step in zip(players, steps, strict=True):
        after = replace(player, rating=player.rating + step, rated_matches=player.rated_matches + 1)
        leaderboard.save_player(work, after)
        changes.append(RatingChange(step, after.rating))
    return tuple(changes)
