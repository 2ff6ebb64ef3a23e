"""The leaderboards, of people and of bots: rows whose keys sort by rating."""

import re
from dataclasses import dataclass
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.protocol.profiles import GetLeaderboardRequest, LeaderboardReply, Ranked
from zolik.protocol.replies import Refusal
from zolik.protocol.views import PlayerKind
from zolik.service.careers.career import Career, career_of
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

PAGE: Final = 25
_CEILING: Final = 100_000
# The rows before, then the rank, the rating's key and the player of the last of them.
_CURSOR: Final = re.compile(r"(\d{1,9}):(\d{1,9}):((\d{6})#.+)")


@dataclass(frozen=True, repr=False)
class BoardRow(Record, format=2):
    kind: PlayerKind
    rating: int
    player: PlayerId

    @property
    def key(self) -> Key:
        return Key(f"board#{self.kind}", f"{_CEILING - self.rating:06}#{self.player}")


def save_player(tx: Transaction, player: Player, career: Career | None = None) -> None:
    """For a change to a rating, a bar or the opponents met: the player's row follows it."""
    was, new = _row_of(tx.player(player.id)), _row_of(player)
    old = was and tx.get(BoardRow, was.key)
    tx.put(player)
    if career and career != career_of(tx, player.id) and not player.is_deleted:
        tx.put(career)
    if new and career_of(tx, player.id).opponents_needed(player):
        new = None
    if old == new:
        return
    if old:
        tx.delete(old)
    if new:
        tx.put(new)


def get_leaderboard(request: Request[GetLeaderboardRequest]) -> LeaderboardReply:
    cursor = _CURSOR.fullmatch(request.body.after or "")
    if request.body.after and not cursor:
        raise Refusal("bad_request", "after: must be a reply's next.", field="after")

    def decide(tx: Transaction, caller: Player) -> LeaderboardReply:
        count, rank, rating, after = 0, 0, None, None
        if cursor:
            count, rank, after = int(cursor[1]), int(cursor[2]), cursor[3]
            rating = _CEILING - int(cursor[4])
        rows, _ = tx.query(BoardRow, f"board#{request.body.kind}", limit=PAGE + 1, after=after)
        ranked = []
        for row in rows[:PAGE]:
            count += 1
            rank, rating = rank if row.rating == rating else count, row.rating
            ranked.append(Ranked(rank=rank, player=tx.player(row.player).public()))
        more = f"{count}:{rank}:{rows[PAGE - 1].key.sort}" if len(rows) > PAGE else None
        return LeaderboardReply(id=request.id, players=ranked, next=more)

    return request.decide(decide)


def _row_of(player: Player) -> BoardRow | None:
    if player.provisional or player.barred:
        return None
    return BoardRow(player.kind, player.rating, player.id)


ACTIONS: Final = (
    Action(
        GetLeaderboardRequest,
        LeaderboardReply,
        get_leaderboard,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
)
