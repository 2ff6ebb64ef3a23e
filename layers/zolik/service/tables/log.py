"""The moves of a deal, for a seat that has missed some. A view holds only the last round."""

from collections.abc import Sequence
from typing import Final

from zolik.protocol.log import GetMovesRequest, LoggedMove, MovesReply
from zolik.protocol.replies import Refusal
from zolik.rules.cards import Card
from zolik.rules.match import Played
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.table import DealLog, Table, deal_key
from zolik.service.tables.views import move_fields

_PAGE_BYTES: Final = 28_000  # Leaves a frame room for one more move.


def get_moves(request: Request[GetMovesRequest]) -> MovesReply:
    deal, after = request.body.deal, request.body.after or "0"
    if not after.isdecimal():
        raise Refusal("bad_request", "after: must be a reply's next.", field="after")

    def decide(tx: Transaction, caller: Player) -> tuple[Table, int, Sequence[Played]]:
        table, seat = storage.load_with_seat(tx, request.body.table, caller.id)
        if deal > table.match.deal:
            raise Refusal("not_found", "The match has not reached that deal.")
        return table, seat, moves_of(tx, table, deal)

    table, seat, played = request.decide(decide)
    drawn = _drawn_for(table, seat, played)
    moves: list[LoggedMove] = []
    room = _PAGE_BYTES
    for entry in played:
        if entry.n <= int(after):
            continue
        if room < 0:
            return MovesReply(id=request.id, moves=moves, next=str(entry.n - 1))
        fields = move_fields(table, entry) | {"drawn": drawn.get(entry.n)}
        moves.append(LoggedMove.model_validate(fields))
        room -= len(moves[-1].model_dump_json()) + 1
    return MovesReply(id=request.id, moves=moves, next=None)


def moves_of(tx: Transaction, table: Table, deal: int) -> Sequence[Played]:
    if deal == table.match.deal and not table.is_finished:
        return [entry for entry in table.match.log if entry.deal == deal]
    log = tx.get(DealLog, deal_key(table.id, deal))  # A deal left before its first move has none.
    return log.moves if log else ()


def _drawn_for(table: Table, seat: int, played: Sequence[Played]) -> dict[int, Card]:
    """By move: what was drawn for the seat's player while they were away, and for nobody else."""
    wanted = [
        entry.n
        for entry in played
        if entry.seat == seat
        and entry.move.type == "draw"
        and (entry.timeout or table.stand_in(entry) == "lent")
    ]
    drawn: dict[int, Card] = table.match.cards_drawn(played) if wanted else {}
    return {n: drawn[n] for n in wanted}


ACTIONS: Final = (
    Action(GetMovesRequest, MovesReply, get_moves, Resend.HARMLESS, guests=Guests.ANSWERED),
)
