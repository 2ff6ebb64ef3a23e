"""A match against the computer, and hints in it."""

from random import Random

from zolik.opponents.hints import hint
from zolik.protocol.replies import HintReply, Refusal, ViewReply
from zolik.protocol.requests import GetHintRequest, PracticeRequest
from zolik.rules.turn import check_turn
from zolik.rules.view import view_of
from zolik.service.core import limits
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.lobby.seating import Whereabouts, allowed_rules, check_open, seat
from zolik.service.tables import storage
from zolik.service.tables.table import Table
from zolik.service.tables.views import view_for


def practice(call: Call, request: PracticeRequest) -> ViewReply:
    rules = allowed_rules(call.platform, request.rules)

    def decide(work: Work, caller: Player) -> Table:
        where = Whereabouts.of(work, caller)
        receipt = call.receipt(caller, request, *where.current(caller))
        if receipt and receipt.made and (made := storage.load(work, receipt.made)):
            return made
        check_open(work.platform)
        limits.check_new_match(work, caller)
        if where.table:
            raise Refusal("already_playing", "You are already playing a match.")
        computers = [request.level] * (request.seats - 1)
        table = seat(
            work, "practice", rules, [caller.id], computers=computers, replied_to=call.connection.id
        )
        work.put(call.receipted(work.player(caller.id), request, table.id))
        return table

    table, audience = call.transact(decide)
    return ViewReply(id=request.id, view=view_for(table, table.own_seat(call.player), audience))


def get_hint(call: Call, request: GetHintRequest) -> HintReply:
    table, at = call.decide(
        lambda work, caller: storage.load_with_seat(work, request.table, caller.id)
    )
    if table.kind != "practice":
        raise Refusal("not_allowed", "Hints are given only at practice tables.")
    if table.is_finished:
        raise Refusal("match_over", "The match is over.")
    check_turn(table.match.position, at)
    given = hint(view_of(table.match, at), Random(f"{table.id}:{table.version}"))
    fields = {"id": request.id, "version": table.version, "move": given.move}
    return HintReply.model_validate(fields | {"reason": given.reason}, from_attributes=True)
