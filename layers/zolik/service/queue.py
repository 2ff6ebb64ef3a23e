"""The queue for rated matches: one item per game and table size."""

from dataclasses import replace
from typing import get_args

from zolik.protocol.replies import LobbyReply, Refusal, WaitingReply
from zolik.protocol.requests import GetLobbyRequest, JoinQueueRequest
from zolik.protocol.views import QueueSize
from zolik.rules.house_rules import Game, rules_of
from zolik.rules.shuffle import HAND_SIZES
from zolik.service.call import Call
from zolik.service.player import Player
from zolik.service.seating import Whereabouts, enter_wait, seat, stored_player
from zolik.service.waits import Queue, QueueEntry
from zolik.service.work import Work


def join_queue(call: Call, request: JoinQueueRequest) -> WaitingReply:
    def enter(work: Work, where: Whereabouts) -> Queue:
        where.check_may_wait()
        queue = _queue(work, request.game, request.seats)
        others = queue.entries
        fills_table = len(others) + 1 >= request.seats
        caller = stored_player(work, call.player)
        if caller.connection is None or (fills_table and not _is_connected(work, caller)):
            raise Refusal("not_allowed", "Send hello first: the table comes as a push.")
        if fills_table:
            others = tuple(entry for entry in others if _keeps_place(work, entry.player))
        entry = QueueEntry(call.player, request.with_bots, work.at)
        queue = replace(queue, entries=(*others, entry))
        if len(queue.entries) == request.seats:
            seat(work, "rated", rules_of(request.game, request.seats), queue.players)
            queue = replace(queue, entries=())
        work.put(queue)
        return queue

    _, waiting = enter_wait(call, request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def get_lobby(call: Call, request: GetLobbyRequest) -> LobbyReply:
    def decide(work: Work, caller: Player) -> list[Queue]:
        return [_queue(work, game, seats) for game in get_args(Game) for seats in HAND_SIZES]

    queues, _ = call.transact(decide)
    sizes = [QueueSize(game=q.game, seats=q.seats, waiting=len(q.entries)) for q in queues]
    return LobbyReply(id=request.id, queues=sizes)


def leave(work: Work, queue: Queue, player: str) -> None:
    work.put(replace(queue, entries=tuple(e for e in queue.entries if e.player != player)))


def _queue(work: Work, game: Game, seats: int) -> Queue:
    empty = Queue(game, seats)
    return work.get(Queue, empty.key) or empty


def _is_connected(work: Work, player: Player) -> bool:
    """`$disconnect` is best effort, so the gateway itself is asked who is still there."""
    connection = player.connection
    return connection is not None and work.platform.connections.is_alive(connection.id)


def _keeps_place(work: Work, player_id: str) -> bool:
    player = stored_player(work, player_id)
    if _is_connected(work, player):
        return True
    # This write conflicts with a `hello` that is just telling them that they still wait.
    work.put(replace(player, wait=None))
    return False
