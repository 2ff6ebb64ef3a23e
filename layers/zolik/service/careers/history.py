"""Reading finished matches: a player's list of them, and the whole of one, in pages."""

import re
from collections.abc import Iterator
from typing import Any, Final

from zolik.protocol.matches import (
    MATCH_FORMAT,
    Deal,
    Finisher,
    GetHistoryRequest,
    GetMatchRequest,
    HistoryReply,
    MatchFile,
    MatchReply,
    MatchSummary,
)
from zolik.protocol.replies import Refusal
from zolik.protocol.views import RecentMove
from zolik.rules.shuffle import Shuffle, commitment
from zolik.service.careers.career import HistoryRow, Summary, history_of
from zolik.service.careers.profiles import find_player
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.tables import storage
from zolik.service.tables.table import DealLog, Table, deal_key
from zolik.service.tables.views import computer_name

PAGE: Final = 15
_SEARCHED: Final = 100  # Rows that one page looks through for those that a stranger may see.
_DEALS_BYTES: Final = 26_000  # Leaves a frame room for the players and one more move.
_DEAL_BYTES: Final = 400  # For a deal's hands and penalties.
_CURSOR: Final = re.compile(r"([1-9]\d{0,4}):(\d{1,9})")  # A deal, and the last move given.


def get_history(call: Call, request: GetHistoryRequest) -> HistoryReply:
    def decide(work: Work, caller: Player) -> HistoryReply:
        player = find_player(work, request.player or caller.id)
        is_own = caller.id in (player.id, player.owner)
        rows, more = work.query(
            HistoryRow,
            history_of(player.id),
            limit=PAGE + 1 if is_own else _SEARCHED,
            after=request.after,
            descending=True,
        )
        shown = [row for row in rows if is_own or row.match.rated]
        return HistoryReply(
            id=request.id,
            matches=[MatchSummary(**_fields(work, row.match)) for row in shown[:PAGE]],
            next=_next(shown, more),
        )

    return call.decide(decide)


def get_match(call: Call, request: GetMatchRequest) -> MatchReply:
    cursor = _CURSOR.fullmatch(request.after or "1:0")
    if not cursor:
        raise Refusal("bad_request", "after: must be a reply's next.", field="after")

    def decide(work: Work, caller: Player) -> MatchReply:
        table = storage.load(work, request.table)
        if table is None or not table.is_finished:
            raise Refusal("not_found", "No finished match has that id.")
        deals, more = _page(work, table, int(cursor[1]), int(cursor[2]))
        whole = _fields(work, Summary.of(table)) | {
            "format": MATCH_FORMAT,
            "rules": table.match.rules,
            "commitment": commitment(table.match.secret),
            "secret": table.match.secret.hex(),
            "departures": table.leavings,
            "deals": deals,
        }
        match = MatchFile.model_validate(whole, from_attributes=True)
        return MatchReply(id=request.id, match=match, next=more)

    return call.decide(decide)


def _next(shown: list[HistoryRow], more: str | None) -> str | None:
    """`more` may name a match that is not shown, whose id would open it: give only its time."""
    if len(shown) > PAGE:
        return shown[PAGE - 1].key.sort
    return more and more.partition("#")[0]


def _page(work: Work, table: Table, first: int, after: int) -> tuple[list[Deal], str | None]:
    match, room, deals = table.match, _DEALS_BYTES, []
    for number in range(first, match.deal + 1):
        moves: list[RecentMove] = []
        room -= _DEAL_BYTES
        more = None
        for move in _moves(work, table, number, after):
            if room < 0:
                more = f"{number}:{move.n - 1}"
                break
            room -= len(move.model_dump_json()) + 1
            moves.append(move)
        if moves or not more:
            hands = Shuffle(match.secret, number).dealt(len(table.seats)).hands
            penalties = match.scores[number - 1] if number <= len(match.scores) else None
            fields = {"deal": number, "hands": hands, "moves": moves, "penalties": penalties}
            deals.append(Deal.model_validate(fields))
        if more:
            return deals, more
    return deals, None


def _moves(work: Work, table: Table, deal: int, after: int) -> Iterator[RecentMove]:
    log = work.get(DealLog, deal_key(table.id, deal))  # A deal left before its first move has none.
    for entry in log.moves if log else ():
        if entry.n > after:
            yield RecentMove.model_validate(entry, from_attributes=True)


def _fields(work: Work, match: Summary) -> dict[str, Any]:
    return {
        "table": match.table,
        "kind": match.kind,
        "rated": match.rated,
        "tournament": match.tournament,
        "started_at": match.started_at,
        "finished_at": match.finished_at,
        "ending": match.ending,
        "players": [_finisher(work, match, at) for at in range(len(match.seats))],
    }


def _finisher(work: Work, match: Summary, at: int) -> Finisher:
    seat = match.seats[at]
    person = work.player(seat.player) if seat.player else None
    return Finisher(
        id=seat.player,
        name=person.name if person else computer_name([each.player for each in match.seats], at),
        kind=person.kind if person else "computer",
        level=seat.level,
        deleted=person is not None and person.is_deleted,
        total=seat.total,
        place=seat.place,
        left=seat.left,
        rating=seat.rating.to if seat.rating else None,
        rating_change=seat.rating.by if seat.rating else None,
    )
