"""Ending a person's sign-ins: at their wish, or because the password has changed.

The refresh tokens are revoked first, and the time is stored after, so that no token is made between
the two. Bots have tokens of their own, which stay.
"""

from typing import Final

from zolik.protocol.accounts import SignOutEverywhereRequest
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal, Reply
from zolik.service.core.feature import Action
from zolik.service.core.names import enrol
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.request import Ejection, Request, Resend
from zolik.service.core.sign_ins import SignOut
from zolik.service.core.transaction import Transaction, transact
from zolik.service.lobby.leaving import disconnected, leave_queue


def sign_out_everywhere(request: Request[SignOutEverywhereRequest]) -> Reply:
    # Revoking is no part of a commit, and a second one would end the sign-in made after the first.
    sub = _sub_to_sign_out(request)
    if sub is None:
        return Reply(id=request.id)
    at, own = request.platform.sign_ins.end_all(sub), request.connection
    if request.body.password_changed:
        sign_out = SignOut(at, "password_changed", spared=own.sign_in.id if own.sign_in else None)
    else:
        sign_out = SignOut(at, "signed_out")

    def change(tx: Transaction, caller: Player) -> None:
        if caller.is_live_on(own.id) and sign_out.ends(own.sign_in):
            leave_queue(tx, caller)
            tx.put(caller.connected_by(None))  # This one stays open for the reply.
        _store(tx, caller.id, sign_out)

    try:
        request.decide(lambda tx, caller: request.once(tx, lambda: change(tx, caller)))
    except Ejection:
        if _sub_to_sign_out(request):  # Or its twin has just signed this connection out.
            raise
    return Reply(id=request.id)


def after_password_reset(platform: Platform, sub: PlayerId) -> None:
    record(platform, sub, SignOut(platform.sign_ins.end_all(sub), "password_changed"))


def record(platform: Platform, sub: PlayerId, sign_out: SignOut) -> None:
    """Of sign-ins that have been revoked. It is safe to run twice, or late."""

    def decide(tx: Transaction) -> None:
        # Somebody may hold the token of a person who has never connected.
        player = tx.present_player(sub) or enrol(tx, sub)
        _store(tx, player.id, sign_out)

    transact(platform, platform.now(), decide)


def _sub_to_sign_out(request: Request[SignOutEverywhereRequest]) -> PlayerId | None:
    """None for a resend. That is asked first, since the first try may have signed them out."""
    caller = Transaction(request.platform, request.at).get(Player, player_key(request.player))
    if caller is None:
        return request.player
    if request.receipt_in(caller):
        return None
    request.check_welcome(caller)
    if caller.sub is None:
        raise Refusal("not_allowed", "A bot has no sign-ins; its owner can revoke its token.")
    return caller.sub


def _store(tx: Transaction, player_id: PlayerId, sign_out: SignOut) -> None:
    player = tx.player(player_id)
    if player.is_deleted or (player.sign_out and player.sign_out.at > sign_out.at):
        return
    if player.connection and sign_out.ends(player.connection.sign_in):
        player = disconnected(tx, player, sign_out.reason)
    tx.put(player.signed_out(sign_out))


ACTIONS: Final = (Action(SignOutEverywhereRequest, Reply, sign_out_everywhere, Resend.RECEIPT),)
