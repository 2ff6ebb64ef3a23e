"""Whom a player's rated wins come from, for an operator who suspects that they are arranged."""

from dataclasses import dataclass
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.service.careers.career import HistoryRow, history_of
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction

SEARCHED: Final = 500  # The latest matches of any kind.


@dataclass(slots=True)
class Rival:
    """An account, with its bots."""

    account: Player
    matches: int = 0
    beaten: int = 0
    left: int = 0  # Of the times beaten, those in which they left.
    gained: int = 0  # The player's rating changes in the matches with them.


def rivals_of(tx: Transaction, player: PlayerId) -> list[Rival]:
    """The most often beaten first."""
    rows, _ = tx.query(HistoryRow, history_of(player), limit=SEARCHED, descending=True)
    rivals: dict[PlayerId, Rival] = {}
    for row in rows:
        own = next(seat for seat in row.match.seats if seat.player == player)
        for other in row.match.seats:
            if not (own.rating and own.place and other.player and other.place) or other is own:
                continue
            account = tx.player(tx.player(other.player).account)
            rival = rivals.setdefault(account.id, Rival(account))
            rival.matches += 1
            rival.beaten += own.place < other.place
            rival.left += own.place < other.place and other.left
            rival.gained += own.rating.by
    return sorted(rivals.values(), key=lambda rival: (-rival.beaten, -rival.matches))
