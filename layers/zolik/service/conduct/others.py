"""Whom one may report or block."""

from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction


def find_other(tx: Transaction, caller: Player, player_id: PlayerId) -> Player:
    other = tx.present_player(player_id)
    if other is None or other.is_deleted:
        raise Refusal("not_found", "No player has that id.")
    if other.account == caller.account:
        raise Refusal("not_allowed", "That is you, or a player of the same account.")
    return other
