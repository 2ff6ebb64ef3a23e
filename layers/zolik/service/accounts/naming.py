"""Choosing a name."""

from typing import Final

from zolik.protocol.replies import PlayerReply
from zolik.protocol.requests import SetNameRequest
from zolik.service.core.feature import Action
from zolik.service.core.names import rename
from zolik.service.core.player import Player
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import Transaction


def set_name(request: Request[SetNameRequest]) -> PlayerReply:
    def decide(tx: Transaction, caller: Player) -> Player:
        request.once(tx, lambda: rename(tx, caller, request.body.name))
        return tx.player(caller.id)

    return PlayerReply(id=request.id, player=request.decide(decide).public())


ACTIONS: Final = (Action(SetNameRequest, PlayerReply, set_name, Resend.RECEIPT),)
