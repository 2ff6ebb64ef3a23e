"""A person's bots, and their tokens."""

from dataclasses import replace

from zolik.protocol import bots as wire
from zolik.protocol.replies import Refusal, Reply
from zolik.service.accounts import erasure
from zolik.service.accounts.access import bot_token, digest
from zolik.service.careers.profiles import rename
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.lobby.leaving import disconnected


def create_bot(call: Call, request: wire.CreateBotRequest) -> wire.BotTokenReply:
    def decide(work: Work, caller: Player) -> wire.BotTokenReply:
        receipt = call.receipt(caller, request, *caller.bots)
        if receipt and receipt.made:
            return _new_token(work, _own_bot(work, caller, receipt.made), request.id)
        if caller.kind == "bot":
            raise Refusal("not_allowed", "A bot cannot have bots.")
        if len(caller.bots) >= wire.MOST_BOTS:
            message = f"You have {wire.MOST_BOTS} bots already; delete one first."
            raise Refusal("not_allowed", message, limit="bots")
        bot = Player(work.platform.token(10), request.name, "bot", owner=caller.id)
        bot = rename(work, bot, request.name)
        work.put(call.receipted(replace(caller, bots=(*caller.bots, bot.id)), request, bot.id))
        work.count("NewBots")
        return _new_token(work, bot, request.id)

    return call.decide(decide)


def list_bots(call: Call, request: wire.ListBotsRequest) -> wire.BotsReply:
    bots = call.decide(lambda work, caller: [work.player(bot) for bot in caller.bots])
    shown = [
        wire.Bot(player=bot.public(), has_token=bool(bot.token), online=bool(bot.connection))
        for bot in bots
    ]
    return wire.BotsReply(id=request.id, bots=shown)


def replace_bot_token(call: Call, request: wire.ReplaceBotTokenRequest) -> wire.BotTokenReply:
    return call.decide(
        lambda work, caller: _new_token(work, _own_bot(work, caller, request.bot), request.id)
    )


def revoke_bot_token(call: Call, request: wire.RevokeBotTokenRequest) -> Reply:
    def decide(work: Work, caller: Player) -> None:
        if not call.receipt(caller, request):  # A late twin must not revoke the next token.
            bot = disconnected(work, _own_bot(work, caller, request.bot), "token_revoked")
            work.put(replace(bot, token=None))
            work.put(call.receipted(caller, request))

    call.decide(decide)
    return Reply(id=request.id)


def delete_bot(call: Call, request: wire.DeleteBotRequest) -> Reply:
    def decide(work: Work, caller: Player) -> None:
        if not call.receipt(caller, request):
            erasure.delete(work, _own_bot(work, caller, request.bot).id)
            work.put(call.receipted(work.player(caller.id), request))

    call.decide(decide)
    return Reply(id=request.id)


def _own_bot(work: Work, caller: Player, bot: str) -> Player:
    if bot not in caller.bots:
        raise Refusal("not_found", "You have no bot with that id.")
    return work.player(bot)


def _new_token(work: Work, bot: Player, request_id: str) -> wire.BotTokenReply:
    token = bot_token(bot.id, work.platform.token(32))
    work.put(replace(disconnected(work, bot, "token_revoked"), token=digest(token)))
    return wire.BotTokenReply(id=request_id, player=bot.public(), token=token)
