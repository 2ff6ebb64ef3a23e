"""Taking a player away: from their connection, their wait and their table."""

from dataclasses import replace

from zolik.protocol.replies import Dismissal, DismissedPush
from zolik.service.core.player import Player
from zolik.service.core.transaction import Work
from zolik.service.lobby import private_tables, queue
from zolik.service.lobby.seating import Whereabouts
from zolik.service.lobby.waiting_lists import Queue, wait_of
from zolik.service.tables import storage


def disconnected(work: Work, player: Player, reason: Dismissal) -> Player:
    """The player, for the caller to store, with their live connection closed once that is done.

    Any other connection of theirs is closed at its next request.
    """
    if live := player.connection:
        push = DismissedPush(reason=reason)
        work.tell(("dismissed", live.id), lambda audience: audience.send_away(live.id, push))
        leave_queue(work, player)
    return replace(player, connection=None)


def leave_queue(work: Work, player: Player) -> None:
    wait = wait_of(work, player)
    if isinstance(wait, Queue):
        queue.leave(work, wait, player.id)


def leave_wait(work: Work, player: Player) -> None:
    wait = wait_of(work, player)
    if isinstance(wait, Queue):
        queue.leave(work, wait, player.id)
    elif wait:
        private_tables.leave(work, wait, player.id)


def leave_everything(work: Work, player_id: str) -> Player:
    """Gives the player afresh, since a match that ends here changes their rating."""
    player = work.player(player_id)
    table = Whereabouts.of(work, player).table
    leave_wait(work, player)
    if table:
        storage.save(work, table.after_leaving(table.own_seat(player_id)))
    return work.player(player_id)
