"""Reading finished matches: a player's list of them, and the whole of one, in pages."""

import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from zolik.protocol.ids import TableId
from zolik.protocol.matches import (
    Deal,
    Finisher,
    GetHistoryRequest,
    GetMatchRequest,
    HistoryReply,
    MatchFile,
    MatchReply,
    MatchSummary,
    format_of,
)
from zolik.protocol.replies import Refusal
from zolik.protocol.views import RecentMove
from zolik.rules.shuffle import Shuffle, commitment
from zolik.service.careers.career import HistoryRow, Summary, history_of
from zolik.service.careers.profiles import find_player
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.log import moves_of
from zolik.service.tables.table import DealLog, Table, deal_key
from zolik.service.tables.views import computer_name, move_fields

PAGE: Final = 15
_SEARCHED: Final = 100  # Rows that one page looks through for those that a stranger may see.
_DEALS_BYTES: Final = 26_000  # Leaves a frame room for the players and one more move.
_DEAL_BYTES: Final = 400  # For a deal's hands and penalties.
_CURSOR: Final = re.compile(r"([1-9]\d{0,4}):(\d{1,9})")


class Bookmark(NamedTuple):
    """Where a page of a match begins."""

    deal: int
    last_move: int  # That the page before gave.

    @classmethod
    def parse(cls, after: str | None) -> "Bookmark":
        cursor = _CURSOR.fullmatch(after or "1:0")
        if not cursor:
            raise Refusal("bad_request", "after: must be a reply's next.", field="after")
        return cls(int(cursor[1]), int(cursor[2]))


def get_history(request: Request[GetHistoryRequest]) -> HistoryReply:
    def decide(tx: Transaction, caller: Player) -> HistoryReply:
        player = find_player(tx, request.body.player or caller.id)
        is_own = caller.id in (player.id, player.owner)
        rows, more = tx.query(
            HistoryRow,
            history_of(player.id),
            limit=PAGE + 1 if is_own else _SEARCHED,
            after=request.body.after,
            descending=True,
        )
        shown = [row for row in rows if (is_own or row.match.rated) and tx.at >= row.hidden_until]
        return HistoryReply(
            id=request.id,
            matches=[shown_summary(tx, row.match) for row in shown[:PAGE]],
            next=_next(shown, more),
        )

    return request.decide(decide)


def get_match(request: Request[GetMatchRequest]) -> MatchReply:
    start = Bookmark.parse(request.body.after)
    match, more = request.decide(lambda tx, caller: match_page(tx, request.body.table, start))
    return MatchReply(id=request.id, match=match, next=more)


def shown_summary(tx: Transaction, match: Summary) -> MatchSummary:
    return MatchSummary(**_fields(tx, match))


def match_page(tx: Transaction, table_id: TableId, start: Bookmark) -> tuple[MatchFile, str | None]:
    table = storage.load(tx, table_id)
    if table is None or not table.is_public(tx.at):
        raise Refusal("not_found", "No finished match has that id.")
    deals, more = _page(tx, table, start.deal, start.last_move)
    whole = _fields(tx, Summary.of(table)) | {
        "format": format_of(table.match.rules, table.ending, table.kind),
        "rules": table.match.rules,
        "commitment": commitment(table.match.secret),
        "secret": table.match.secret.hex(),
        "departures": table.leavings,
        "deals": deals,
    }
    return MatchFile.model_validate(whole, from_attributes=True), more


def is_within_deal(tx: Transaction, table: TableId, start: Bookmark) -> bool:
    """Whether the page before this one holds the beginning of its first deal."""
    log = tx.get(DealLog, deal_key(table, start.deal))
    return log is not None and log.moves[0].n <= start.last_move


def _next(shown: list[HistoryRow], more: str | None) -> str | None:
    """`more` may name a match that is not shown, whose id would open it: give only its time."""
    if len(shown) > PAGE:
        return shown[PAGE - 1].key.sort
    return more and more.partition("#")[0]


def _page(tx: Transaction, table: Table, first: int, after: int) -> tuple[list[Deal], str | None]:
    match, room, deals = table.match, _DEALS_BYTES, []
    for number in range(first, match.deal + 1):
        moves: list[RecentMove] = []
        room -= _DEAL_BYTES
        more = None
        for move in _moves(tx, table, number, after):
            if room < 0:
                more = f"{number}:{move.n - 1}"
                break
            room -= len(move.model_dump_json()) + 1
            moves.append(move)
        if moves or not more:
            hands = Shuffle(match.secret, number).dealt(len(table.seats), match.rules).hands
            penalties = match.scores[number - 1] if number <= len(match.scores) else None
            fields = {"deal": number, "hands": hands, "moves": moves, "penalties": penalties}
            deals.append(Deal.model_validate(fields))
        if more:
            return deals, more
    return deals, None


def _moves(tx: Transaction, table: Table, deal: int, after: int) -> Iterator[RecentMove]:
    for entry in moves_of(tx, table, deal):
        if entry.n > after:
            yield RecentMove.model_validate(move_fields(table, entry))


def _fields(tx: Transaction, match: Summary) -> dict[str, Any]:
    return {
        "table": match.table,
        "kind": match.kind,
        "rated": match.rated,
        "tournament": match.tournament,
        "started_at": match.started_at,
        "finished_at": match.finished_at,
        "ending": match.ending,
        "gave_way": match.gave_way or None,
        "players": [_finisher(tx, match, at) for at in range(len(match.seats))],
    }


def _finisher(tx: Transaction, match: Summary, at: int) -> Finisher:
    seat = match.seats[at]
    person = tx.player(seat.player) if seat.player else None
    is_deleted = person is not None and person.is_deleted
    rating = None if is_deleted else seat.rating
    return Finisher(
        id=seat.player,
        name=person.name if person else computer_name([each.player for each in match.seats], at),
        kind=person.kind if person else "computer",
        level=seat.level,
        deleted=is_deleted,
        total=seat.total,
        place=seat.place,
        left=seat.left,
        rating=rating.to if rating else None,
        rating_change=rating.by if rating else None,
        rating_note=rating.note if rating else None,
        guest=True if person and person.guest else None,
    )


ACTIONS: Final = (
    Action(GetHistoryRequest, HistoryReply, get_history, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(GetMatchRequest, MatchReply, get_match, Resend.HARMLESS, guests=Guests.ANSWERED),
)
