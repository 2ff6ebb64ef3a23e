"""The queue for rated matches: one item per game and table size."""

from dataclasses import replace
from typing import Final, get_args

from zolik.protocol.ids import PlayerId
from zolik.protocol.lobby import (
    GetLobbyRequest,
    JoinQueueRequest,
    LobbyReply,
    QueueSize,
    WaitingReply,
)
from zolik.protocol.replies import Refusal
from zolik.rules.house_rules import Game, rules_of
from zolik.rules.shuffle import HAND_SIZES
from zolik.service.core import bulletin
from zolik.service.core.blocks import are_kept_apart
from zolik.service.core.feature import Action
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import DecideAgain, Transaction, transact
from zolik.service.lobby.matching import Matcher
from zolik.service.lobby.seating import Whereabouts, enter_wait, has_gone_from, is_connected, seat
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
        matcher = _matcher(tx, queue)
        if caller.connection is None or (
            matcher.table_for(entry, queue.entries) and not is_connected(tx, caller)
        ):
            raise Refusal("not_allowed", "Send hello first: the table comes as a push.")
        queue, is_seated = _seat(tx, queue, entry, matcher)
        if not is_seated:
            queue = replace(queue, entries=(*queue.entries, entry))
        tx.put(queue)
        return queue

    _, waiting = enter_wait(request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def look_for_table(platform: Platform, player_id: PlayerId) -> None:
    """For one who may be waiting, once they can meet somebody whom they could not before."""

    def decide(tx: Transaction) -> None:
        player = tx.player(player_id)
        queue = wait_of(tx, player)
        if isinstance(queue, Queue) and is_connected(tx, player):
            entry = queue.entries[queue.players.index(player_id)]
            tx.put(_seat(tx, queue, entry, _matcher(tx, queue))[0])

    if not bulletin.is_draining(platform):
        transact(platform, platform.now(), decide)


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


def _matcher(tx: Transaction, queue: Queue) -> Matcher:
    return Matcher(queue.seats, lambda a, b: are_kept_apart(tx, tx.player(a), tx.player(b)))


def _seat(tx: Transaction, queue: Queue, entry: QueueEntry, matcher: Matcher) -> tuple[Queue, bool]:
    """Gives the queue without the seated and the dead, and whether `entry` got a table."""
    dropped = 0
    while table := matcher.table_for(entry, queue.entries):
        gone = [each.player for each in table[1:] if not _keeps_place(tx, queue, each.player)]
        if not gone:
            players = [each.player for each in (*table[1:], entry)]
            seat(tx, "rated", rules_of(queue.game, queue.seats), players)
            return _without(queue, *players), True
        queue = _without(queue, *gone)
        if (dropped := dropped + len(gone)) >= _MOST_DROPPED:
            tx.put(queue)
            raise DecideAgain
    return queue, False


def _queue(tx: Transaction, game: Game, seats: int) -> Queue:
    empty = Queue(game, seats)
    return find_queue(tx, empty.key) or empty


def _keeps_place(tx: Transaction, queue: Queue, player_id: PlayerId) -> bool:
    player = tx.player(player_id)
    if has_gone_from(tx, queue, player):
        return False
    if is_connected(tx, player):
        return True
    # This write conflicts with a `hello` that is just telling them that they still wait.
    tx.put(player.waiting_in(None))
    return False


ACTIONS: Final = (
    Action(JoinQueueRequest, WaitingReply, join_queue, Resend.PER_CONNECTION),
    Action(GetLobbyRequest, LobbyReply, get_lobby, Resend.HARMLESS, guests=Guests.ANSWERED),
)
