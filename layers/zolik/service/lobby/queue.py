"""The queue for rated matches: one item per game and table size."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, get_args

from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import LobbyReply, Refusal, WaitingReply
from zolik.protocol.requests import GetLobbyRequest, JoinQueueRequest
from zolik.protocol.views import QueueSize
from zolik.rules.house_rules import Game, rules_of
from zolik.rules.shuffle import HAND_SIZES
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import DecideAgain, Transaction
from zolik.service.lobby.seating import Whereabouts, enter_wait, is_connected, seat
from zolik.service.lobby.waiting_lists import Queue, QueueEntry, find_queue, wait_of

_MOST_DROPPED: Final = 20  # Dead entries in one commit, each of which is a write.


def join_queue(request: Request[JoinQueueRequest]) -> WaitingReply:
    def enter(tx: Transaction, where: Whereabouts) -> Queue:
        if request.body.switch and isinstance(where.wait, Queue):
            leave(tx, where.wait, request.player)
            where = replace(where, wait=None)
        where.check_may_wait()
        queue = _queue(tx, request.body.game, request.body.seats)
        caller = tx.player(request.player)
        entry = QueueEntry(caller.id, request.body.with_bots, tx.at, caller.owner)
        queue = replace(queue, entries=(*queue.entries, entry))
        table = _table_for((entry,), queue.entries, queue.seats)
        if caller.connection is None or (table and not is_connected(tx, caller)):
            raise Refusal("not_allowed", "Send hello first: the table comes as a push.")
        dropped = 0
        while table and (gone := [e.player for e in table[1:] if not _keeps_place(tx, e.player)]):
            queue = _without(queue, *gone)
            if (dropped := dropped + len(gone)) >= _MOST_DROPPED:
                tx.put(_without(queue, caller.id))
                raise DecideAgain
            table = _table_for((entry,), queue.entries, queue.seats)
        if table:
            players = [each.player for each in (*table[1:], entry)]
            seat(tx, "rated", rules_of(request.body.game, request.body.seats), players)
            queue = _without(queue, *players)
        tx.put(queue)
        return queue

    _, waiting = enter_wait(request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def get_lobby(request: Request[GetLobbyRequest]) -> LobbyReply:
    def decide(tx: Transaction, caller: Player) -> list[Queue]:
        return [_queue(tx, game, seats) for game in get_args(Game) for seats in HAND_SIZES]

    queues, _ = request.transact(decide)
    return LobbyReply(id=request.id, queues=[_size(queue, request.player) for queue in queues])


def leave(tx: Transaction, queue: Queue, player: PlayerId) -> None:
    tx.put(_without(queue, player))


def renew(tx: Transaction, player: Player) -> None:
    queue = wait_of(tx, player)
    if isinstance(queue, Queue):
        entries = (
            replace(entry, renewed_at=tx.at) if entry.player == player.id else entry
            for entry in queue.entries
        )
        tx.put(replace(queue, entries=tuple(entries)))


def _size(queue: Queue, player: PlayerId) -> QueueSize:
    owners = [entry.owner for entry in queue.entries if entry.owner]
    return QueueSize(
        game=queue.game,
        seats=queue.seats,
        waiting=len(queue.entries),
        bots=len(owners),
        own_bots=owners.count(player),
    )


def _without(queue: Queue, *players: PlayerId) -> Queue:
    return replace(queue, entries=tuple(e for e in queue.entries if e.player not in players))


def _table_for(
    seated: tuple[QueueEntry, ...], others: Sequence[QueueEntry], seats: int
) -> tuple[QueueEntry, ...] | None:
    """Fill the table with those who have waited longest and may all meet each other."""
    if len(seated) == seats:
        return seated
    fitting = [other for other in others if other.may_meet(seated[-1])]
    for at, other in enumerate(fitting):
        if table := _table_for((*seated, other), fitting[at + 1 :], seats):
            return table
    return None


def _queue(tx: Transaction, game: Game, seats: int) -> Queue:
    empty = Queue(game, seats)
    return find_queue(tx, empty.key) or empty


def _keeps_place(tx: Transaction, player_id: PlayerId) -> bool:
    player = tx.player(player_id)
    if is_connected(tx, player):
        return True
    # This write conflicts with a `hello` that is just telling them that they still wait.
    tx.put(player.waiting_in(None))
    return False


ACTIONS: Final = (
    Action(JoinQueueRequest, WaitingReply, join_queue, Resend.QUEUE_PLACE),
    Action(GetLobbyRequest, LobbyReply, get_lobby, Resend.HARMLESS, guests=Guests.ANSWERED),
)
