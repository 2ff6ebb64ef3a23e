"""Choosing a name."""

from typing import Final

from zolik.protocol.names import parse_name
from zolik.protocol.replies import PlayerReply
from zolik.protocol.requests import SetNameRequest
from zolik.service.core import names
from zolik.service.core.feature import Action
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction


def set_name(request: Request[SetNameRequest]) -> PlayerReply:
    def decide(tx: Transaction, caller: Player) -> Player:
        request.once(tx, lambda: names.rename(tx, caller, request.body.name))
        return tx.player(caller.id)

    return PlayerReply(id=request.id, player=request.decide(decide).public())


def objection(platform: Platform, name: str) -> str | None:
    """Why somebody who is signing up could not have this name. It is not held for them.

    The answer is `bad_name`, or `name_taken` and after it the wire's `objection`, if any.
    """
    try:
        name = parse_name(name)
    except ValueError:
        return "bad_name"
    found = names.objection(Transaction(platform, platform.now()), name)
    return found and ("name_taken" if found == "taken" else f"name_taken {found}")


ACTIONS: Final = (
    Action(SetNameRequest, PlayerReply, set_name, Resend.RECEIPT, guests=Guests.STORED),
)
