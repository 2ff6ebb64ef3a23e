"""An account takes a guest for its player.

Tables and histories hold the guest's id, so the guest's record becomes the account's. What was the
account's record stays as a pointer to it, which later connections follow. One commit does both.
"""

from typing import Final

from zolik.protocol.accounts import ClaimGuestRequest
from zolik.protocol.replies import PlayerReply, Refusal
from zolik.service.accounts.access import guest_id
from zolik.service.core import guests, names
from zolik.service.core.feature import Action, has_something, record_kinds
from zolik.service.core.personal_data import NoNeed
from zolik.service.core.player import Player, player_key
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import Transaction, transact
from zolik.service.lobby.leaving import disconnected


def claim_guest(request: Request[ClaimGuestRequest]) -> PlayerReply:
    def decide(tx: Transaction) -> Player:
        # Not `request.transact`, which would turn a resend away: its socket has the former id.
        account = tx.present_player(request.player) or names.enrol(tx, request.player)
        request.check_welcome(account)
        if account.sub is None:
            raise Refusal("not_allowed", "A bot cannot claim a guest.")
        guest = tx.get(Player, player_key(guest_id(request.body.token)))
        if guest is None:
            return account
        if guest.sub == account.sub:  # A twin may have done it since the account was read.
            return account if guest.moved_to else guest
        if guest.is_deleted:
            raise Refusal("not_found", "That guest has been erased.")
        if guest.guest is None or guest.barred:
            raise Refusal("not_allowed", "That guest is banned, or belongs to another account.")
        if has_something(tx, account):
            things = "a match, a wait, a bot, a room, a tournament, talk, a block or a report"
            raise Refusal("not_allowed", f"This account has {things} of its own.")
        if (live := account.connection) and live.id != request.connection.id:
            # With no `dismissed`, so that its client connects again.
            tx.tell(("moved", live.id), lambda recipients: recipients.send_away(live.id))
        return _merge(tx, account, guest)

    player = transact(request.platform, request.at, decide)
    return PlayerReply(id=request.id, player=player.public())


def _merge(tx: Transaction, account: Player, guest: Player) -> Player:
    for kind in record_kinds(tx.platform):  # With nothing of its own, it has only odds and ends.
        if not isinstance(kind.erase, NoNeed):
            kind.erase(tx, account.id)
    names.release_name(tx, account)
    assert account.sub is not None
    for former in (account.id, account.sub):  # They differ if it has claimed a guest before.
        tx.put(tx.player(former).moved(to=guest.id))
    guests.strike_off(tx, guest)
    name = names.generated_name(tx) if names.objection(tx, guest.name) else guest.name
    names.give_name(tx, disconnected(tx, guest, "claimed").claimed_by(account), name)
    tx.count("GuestsClaimed")
    return tx.player(guest.id)


ACTIONS: Final = (Action(ClaimGuestRequest, PlayerReply, claim_guest, Resend.HARMLESS),)
