"""A match against the computer."""

from zolik.protocol.replies import Refusal, ViewReply
from zolik.protocol.requests import PracticeRequest
from zolik.service import tables
from zolik.service.call import Call
from zolik.service.player import Player
from zolik.service.seating import Whereabouts, allowed_rules, check_open, seat, stored_player
from zolik.service.table import Table
from zolik.service.table_views import view_for
from zolik.service.work import Work


def practice(call: Call, request: PracticeRequest) -> ViewReply:
    rules = allowed_rules(call.platform, request.rules)

    def decide(work: Work, caller: Player) -> Table:
        where = Whereabouts.of(work, caller)
        receipt = call.receipt(caller, request, *where.current(caller))
        if receipt and receipt.made and (made := tables.load(work, receipt.made)):
            return made
        check_open(work.platform)
        if where.table:
            raise Refusal("already_playing", "You are already playing a match.")
        computers = [request.level] * (request.seats - 1)
        table = seat(
            work, "practice", rules, [caller.id], computers=computers, replied_to=call.connection.id
        )
        work.put(call.receipted(stored_player(work, caller.id), request, table.id))
        return table

    table, audience = call.transact(decide)
    return ViewReply(id=request.id, view=view_for(table, table.own_seat(call.player), audience))
