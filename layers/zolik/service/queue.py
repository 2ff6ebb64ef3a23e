"""The queue for rated matches: one item per game and table size."""

from dataclasses import replace

from zolik.protocol.replies import WaitingReply
from zolik.protocol.requests import JoinQueueRequest
from zolik.rules.house_rules import rules_of
from zolik.service.call import Call
from zolik.service.player import Player
from zolik.service.seating import Whereabouts, seat, stored_player
from zolik.service.waits import Queue, QueueEntry, Wait
from zolik.service.work import Work


def join_queue(call: Call, request: JoinQueueRequest) -> WaitingReply:
    def decide(work: Work, caller: Player) -> Wait | None:
        where = Whereabouts.of(work, caller)
        if call.receipt(caller, request, *where.current(caller)):
            where.tell_again(work)
            return where.wait
        where.check_may_wait()
        empty = Queue(request.game, request.seats)
        others = (work.get(Queue, empty.key) or empty).entries
        if len(others) + 1 >= request.seats:
            others = tuple(entry for entry in others if _keeps_place(work, entry.player))
        entry = QueueEntry(caller.id, request.with_bots, work.at)
        queue = replace(empty, entries=(*others, entry))
        pointer = queue.key.partition
        work.put(call.receipted(replace(caller, wait=pointer), request, pointer))
        if len(queue.entries) < request.seats:
            work.put(queue)
            return queue
        work.put(empty)
        seat(work, "rated", rules_of(request.game, request.seats), queue.players)
        return None

    wait, audience = call.transact(decide)
    return WaitingReply(id=request.id, waiting=wait and wait.shown_to(call.player, audience))


def leave(work: Work, queue: Queue, player: str) -> None:
    work.put(replace(queue, entries=tuple(e for e in queue.entries if e.player != player)))


def _keeps_place(work: Work, player_id: str) -> bool:
    """`$disconnect` is best effort, so the gateway itself is asked who is still there."""
    player = stored_player(work, player_id)
    if player.connection and work.platform.connections.is_alive(player.connection.id):
        return True
    # This write conflicts with a `hello` that is just telling them that they still wait.
    work.put(replace(player, wait=None))
    return False
