"""A match against the computer."""

from typing import Final

from zolik.protocol.ids import TableId
from zolik.protocol.lobby import PracticeRequest
from zolik.protocol.replies import Refusal, ViewReply
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.seating import Whereabouts, allowed_rules, check_open, seat
from zolik.service.tables import storage
from zolik.service.tables.table import Table
from zolik.service.tables.views import view_for


def practice(request: Request[PracticeRequest]) -> ViewReply:
    rules = allowed_rules(request.platform, request.body.rules)

    def start(tx: Transaction, caller: Player, where: Whereabouts) -> TableId:
        check_open(tx.platform)
        limits.check_new_match(tx, caller)
        if where.table:
            raise Refusal("already_playing", "You are already playing a match.")
        computers = [request.body.level] * (request.body.seats - 1)
        replied_to = request.connection.id
        return seat(tx, "practice", rules, [caller.id], computers=computers, replied_to=replied_to)

    def decide(tx: Transaction, caller: Player) -> tuple[Table, int]:
        where = Whereabouts.of(tx, caller)
        made = request.once(tx, lambda: start(tx, caller, where), standing=where.standing(caller))
        return storage.load_with_seat(tx, made, caller.id)

    (table, at), recipients = request.transact(decide)
    return ViewReply(id=request.id, view=view_for(table, at, recipients))


ACTIONS: Final = (
    Action(PracticeRequest, ViewReply, practice, Resend.RECEIPT, guests=Guests.STORED),
)
