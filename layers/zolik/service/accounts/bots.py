"""A person's bots, and their tokens."""

from typing import Final

from zolik.protocol import bots as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal, Reply
from zolik.service.accounts import erasure
from zolik.service.accounts.access import bot_token, digest
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.names import rename
from zolik.service.core.player import Player
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.leaving import disconnected
from zolik.service.lobby.seating import is_connected


def create_bot(request: Request[wire.CreateBotRequest]) -> wire.BotTokenReply:
    def decide(tx: Transaction, caller: Player) -> wire.BotTokenReply:
        bot = request.once(tx, lambda: _create(tx, caller, request.body.name), standing=caller.bots)
        return _new_token(tx, _own_bot(tx, tx.player(caller.id), bot), request.id)

    return request.decide(decide)


def list_bots(request: Request[wire.ListBotsRequest]) -> wire.BotsReply:
    def decide(tx: Transaction, caller: Player) -> list[wire.Bot]:
        return [
            wire.Bot(player=bot.public(), has_token=bool(bot.token), online=is_connected(tx, bot))
            for bot in map(tx.player, caller.bots)
        ]

    return wire.BotsReply(id=request.id, bots=request.decide(decide))


def replace_bot_token(request: Request[wire.ReplaceBotTokenRequest]) -> wire.BotTokenReply:
    return request.decide(
        lambda tx, caller: _new_token(tx, _own_bot(tx, caller, request.body.bot), request.id)
    )


def revoke_bot_token(request: Request[wire.RevokeBotTokenRequest]) -> Reply:
    def revoke(tx: Transaction, caller: Player) -> None:
        bot = disconnected(tx, _own_bot(tx, caller, request.body.bot), "token_revoked")
        tx.put(bot.with_token(None))

    # Once, because a late twin must not revoke the next token.
    request.decide(lambda tx, caller: request.once(tx, lambda: revoke(tx, caller)))
    return Reply(id=request.id)


def delete_bot(request: Request[wire.DeleteBotRequest]) -> Reply:
    def decide(tx: Transaction, caller: Player) -> None:
        request.once(tx, lambda: erasure.delete(tx, _own_bot(tx, caller, request.body.bot).id))

    request.decide(decide)
    return Reply(id=request.id)


def _create(tx: Transaction, caller: Player, name: str) -> PlayerId:
    if caller.kind == "bot":
        raise Refusal("not_allowed", "A bot cannot have bots.")
    if len(caller.bots) >= wire.MOST_BOTS:
        message = f"You have {wire.MOST_BOTS} bots already; delete one first."
        raise Refusal("not_allowed", message, limit="bots")
    limits.spend(tx, caller, "new_bots")
    owner, bot = caller.new_bot(PlayerId(tx.platform.token(10)), name)
    rename(tx, bot, name)
    tx.put(owner)
    tx.count("NewBots")
    return bot.id


def _own_bot(tx: Transaction, caller: Player, bot: PlayerId) -> Player:
    if bot not in caller.bots:
        raise Refusal("not_found", "You have no bot with that id.")
    return tx.player(bot)


def _new_token(tx: Transaction, bot: Player, request_id: str) -> wire.BotTokenReply:
    token = bot_token(bot.id, tx.platform.token(32))
    tx.put(disconnected(tx, bot, "token_revoked").with_token(digest(token)))
    return wire.BotTokenReply(id=request_id, player=bot.public(), token=token)


ACTIONS: Final = (
    Action(wire.CreateBotRequest, wire.BotTokenReply, create_bot, Resend.CREATION),
    Action(wire.ListBotsRequest, wire.BotsReply, list_bots, Resend.HARMLESS),
    Action(wire.ReplaceBotTokenRequest, wire.BotTokenReply, replace_bot_token, Resend.HARMLESS),
    Action(wire.RevokeBotTokenRequest, Reply, revoke_bot_token, Resend.RECEIPT),
    Action(wire.DeleteBotRequest, Reply, delete_bot, Resend.RECEIPT),
)
