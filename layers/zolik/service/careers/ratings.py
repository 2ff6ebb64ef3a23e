"""What a rated match does to ratings: which results count, and for whom.

Nobody may gain from an opponent who did not play, and nobody may escape a loss by leaving.
"""

from dataclasses import replace
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.protocol.views import LEAST_OPPONENTS, RatingNote
from zolik.service.careers import elo, leaderboard
from zolik.service.careers.career import Career, HistoryRow, career_of, history_of
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction
from zolik.service.tables.parts import RatingChange
from zolik.service.tables.table import Table

EXCUSED_ONCE_IN_MS: Final = 7 * 24 * 3600 * 1000
_RECALLED: Final = 100  # Rows of a history.


def rate(tx: Transaction, table: Table, places: tuple[int, ...]) -> tuple[RatingChange, ...]:
    players = [tx.player(seat.player) for seat in table.seats if seat.player]
    verdicts = [_verdict(tx, table, places, seat, each) for seat, each in enumerate(players)]
    rated = [
        elo.Rated(
            each.rating, each.rated_matches, places[seat], frozenset(ignored), note == "absent"
        )
        for seat, (each, (ignored, note)) in enumerate(zip(players, verdicts, strict=True))
    ]
    is_short = table.match.rules.deals is not None or table.ending in ("time", "overtime")
    changes = []
    for seat, step in enumerate(elo.changes(rated, quick=is_short)):
        player, (ignored, note) = players[seat], verdicts[seat]
        met = [each for at, each in enumerate(players) if at != seat and at not in ignored]
        career = _having_met(tx, player, met)
        if table.never_there(seat):
            career = replace(career, absent_at=tx.at)
        after = player.after_rated_match(step) if met else player
        leaderboard.save_player(tx, after, career)
        changes.append(RatingChange(step, after.rating, note, is_void=not met))
    return tuple(changes)


def reset(tx: Transaction, player: Player) -> Player:
    """They start afresh, and must earn their place on the leaderboard again."""
    career = replace(career_of(tx, player.id), ratings=(), opponents=())
    leaderboard.save_player(tx, player.with_first_rating(), career)
    return tx.player(player.id)


def _verdict(
    tx: Transaction, table: Table, places: tuple[int, ...], seat: int, player: Player
) -> tuple[list[int], RatingNote | None]:
    """The seats against which this one's result does not count, and what the player is told."""
    others = [at for at in range(len(places)) if at != seat]
    if table.never_there(seat):
        last = career_of(tx, player.id).absent_at
        is_excused = last is None or tx.at >= last + EXCUSED_ONCE_IN_MS
        return (others, "excused") if is_excused else ([], "absent")
    if seat in table.leavers:  # A leaver's loss always counts.
        others = [at for at in others if places[at] > places[seat]]
    absent = [at for at in others if table.never_there(at)]
    early = [gone.seat for gone in table.leavings if gone.is_early and gone.seat in others]
    return [*absent, *early], "opponent_absent" if absent else "early_forfeit" if early else None


def _having_met(tx: Transaction, player: Player, met: list[Player]) -> Career:
    career = career_of(tx, player.id)
    if not met or not career.opponents_needed(player):
        return career
    known = career.opponents
    if known is None:
        known, met = (), [*met, *_earlier_opponents(tx, player)]
    # A tombstone does not say whose bot it was.
    accounts = (each.account for each in met if not each.is_deleted)
    others = dict.fromkeys((*known, *(each for each in accounts if each != player.account)))
    return replace(career, opponents=tuple(others)[:LEAST_OPPONENTS])


def _earlier_opponents(tx: Transaction, player: Player) -> list[Player]:
    """A career of format 2 does not list them."""
    if not player.rated_matches:
        return []
    rows, _ = tx.query(HistoryRow, history_of(player.id), limit=_RECALLED, descending=True)
    ids: list[PlayerId] = [
        seat.player for row in rows for seat in row.match.seats if seat.player and seat.rating
    ]
    return [tx.player(each) for each in ids]
