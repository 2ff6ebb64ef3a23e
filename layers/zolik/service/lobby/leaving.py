"""Taking a player away: from their connection, their wait and their table."""

from zolik.protocol.ids import PlayerId
from zolik.protocol.notices import BanTerms
from zolik.protocol.replies import Dismissal, DismissedPush
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction
from zolik.service.lobby import private_tables, queue
from zolik.service.lobby.seating import Whereabouts
from zolik.service.lobby.waiting_lists import Queue, wait_of
from zolik.service.tables import storage


def disconnected(
    tx: Transaction, player: Player, reason: Dismissal, ban: BanTerms | None = None
) -> Player:
    """The player, for the caller to store, with their live connection closed once that is done.

    Any other connection of theirs is closed at its next request.
    """
    if live := player.connection:
        push = DismissedPush(reason=reason, ban=ban)
        tx.tell(("dismissed", live.id), lambda recipients: recipients.send_away(live.id, push))
        leave_queue(tx, player)
    return player.connected_by(None)


def leave_queue(tx: Transaction, player: Player) -> None:
    wait = wait_of(tx, player)
    if isinstance(wait, Queue):
        queue.leave(tx, wait, player.id)


def leave_wait(tx: Transaction, player: Player) -> None:
    wait = wait_of(tx, player)
    if isinstance(wait, Queue):
        queue.leave(tx, wait, player.id)
    elif wait:
        private_tables.leave(tx, wait, player.id)


def leave_everything(tx: Transaction, player_id: PlayerId) -> Player:
    """Gives the player afresh, since a match that ends here changes their rating."""
    player = tx.player(player_id)
    table = Whereabouts.of(tx, player).table
    leave_wait(tx, player)
    if table:
        storage.save(tx, table.after_leaving(table.own_seat(player_id)))
    return tx.player(player_id)
