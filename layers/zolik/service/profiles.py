"""A player's public face."""

from dataclasses import replace

from zolik.protocol.names import is_reserved
from zolik.protocol.replies import PlayerReply, Refusal
from zolik.protocol.requests import GetPlayerRequest, SetNameRequest
from zolik.service.call import Call
from zolik.service.player import NameClaim, Player, claim_key, player_key
from zolik.service.work import Work


def set_name(call: Call, request: SetNameRequest) -> PlayerReply:
    def decide(work: Work, caller: Player) -> Player:
        if call.receipt(caller, request):
            return caller
        claim = work.get(NameClaim, claim_key(request.name))
        if (claim and claim.player != caller.id) or is_reserved(request.name):
            raise Refusal("name_taken", "Another player has that name.")
        renamed = call.receipted(replace(caller, name=request.name), request)
        work.put(renamed)
        if old := work.get(NameClaim, claim_key(caller.name)):
            work.delete(old)
        work.put(NameClaim(request.name, caller.id))
        return renamed

    player, _ = call.transact(decide)
    return PlayerReply(id=request.id, player=player.public())


def get_player(call: Call, request: GetPlayerRequest) -> PlayerReply:
    def decide(work: Work, caller: Player) -> Player | None:
        return work.get(Player, player_key(request.player or caller.id))

    player, _ = call.transact(decide)
    if player is None:
        raise Refusal("not_found", "No player has that id.")
    return PlayerReply(id=request.id, player=player.public())
