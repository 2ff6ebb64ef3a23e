"""The move that the expert would make."""

from random import Random
from typing import Final

from zolik.protocol.replies import HintReply, Refusal
from zolik.protocol.requests import GetHintRequest
from zolik.rules.turn import check_turn
from zolik.rules.view import view_of
from zolik.service.core.feature import Action
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.tables import storage


def get_hint(request: Request[GetHintRequest]) -> HintReply:
    from zolik.opponents.hints import hint  # Most cold starts never meet it.

    table, at = request.decide(
        lambda tx, caller: storage.load_with_seat(tx, request.body.table, caller.id)
    )
    if not table.allows("hints"):
        raise Refusal("not_allowed", "Hints are given only at practice tables.")
    if table.is_finished:
        raise Refusal("match_over", "The match is over.")
    check_turn(table.match.position, at)
    given = hint(view_of(table.match, at), Random(f"{table.id}:{table.version}"))
    fields = {"id": request.id, "version": table.version, "move": given.move}
    why = {"reason": given.reason, "facts": given.facts}
    return HintReply.model_validate(fields | why, from_attributes=True)


ACTIONS: Final = (
    Action(GetHintRequest, HintReply, get_hint, Resend.HARMLESS, guests=Guests.ANSWERED),
)
