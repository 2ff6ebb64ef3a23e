"""Arriving and going: a player's one live connection, and giving up a wait."""

from dataclasses import replace
from functools import partial

from zolik.protocol.replies import HelloReply, PingReply, Refusal, ReplacedPush, Reply
from zolik.protocol.requests import HelloRequest, LeaveQueueRequest, PingRequest
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.recipients import Audience
from zolik.service.core.request import Call
from zolik.service.core.transaction import DecideAgain, Work, transact
from zolik.service.lobby import leaving, queue
from zolik.service.lobby.seating import Whereabouts
from zolik.service.tables import storage
from zolik.service.tables.views import view_for


def hello(call: Call, request: HelloRequest) -> HelloReply:
    def decide(work: Work, caller: Player) -> tuple[Player, Whereabouts] | None:
        live = caller.connection
        if live is None or live.id != call.connection.id:
            later = live is not None and live.opened_at > call.connection.opened_at
            if live and later and work.platform.connections.is_alive(live.id):
                work.tell("replaced", partial(_replace, call.connection.id))
                return None
            _reclaim_seat(call, work, caller)
            if live:
                work.tell("replaced", partial(_replace, live.id))
            work.put(replace(caller, connection=call.connection))
            queue.renew(work, caller)
            raise DecideAgain  # The table is read only once pushes can find this connection.
        return caller, Whereabouts.of(work, caller)

    found, audience = call.transact(decide)
    if found is None:
        raise Refusal("not_allowed", "A later connection of yours is the live one.")
    caller, where = found
    table = where.table
    return HelloReply(
        id=request.id,
        player=caller.public(),
        view=table and view_for(table, table.own_seat(caller.id), audience),
        waiting=where.wait and where.wait.shown_to(caller.id, audience),
        last_table=caller.earlier_table if table else caller.table,
        now=call.platform.now(),
    )


def ping(call: Call, request: PingRequest) -> PingReply:
    # Like every request it reads its caller, which is how a change to them reaches an open socket.
    call.transact(lambda work, caller: None)
    return PingReply(id=request.id, now=call.platform.now())


def leave_queue(call: Call, request: LeaveQueueRequest) -> Reply:
    def decide(work: Work, caller: Player) -> None:
        if call.receipt(caller, request):
            return
        # Written even with no wait, so that a late twin cannot end the caller's next one.
        work.put(call.receipted(caller, request))
        leaving.leave_wait(work, caller)

    call.transact(decide)
    return Reply(id=request.id)


def disconnect(platform: Platform, player_id: str, connection: str) -> None:
    """Closing the live connection leaves the queue. Any other one closing changes nothing."""

    def decide(work: Work) -> None:
        player = work.get(Player, player_key(player_id))
        if player is None or player.connection is None or player.connection.id != connection:
            return
        work.put(replace(player, connection=None))
        leaving.leave_queue(work, player)

    transact(platform, platform.now(), decide)


def _reclaim_seat(call: Call, work: Work, caller: Player) -> None:
    table = storage.load(work, caller.table) if caller.table else None
    if table and not table.is_finished and table.is_lent(seat := table.own_seat(caller.id)):
        storage.save(work, table.after_reclaiming(seat), replied_to=call.connection.id)


def _replace(connection: str, audience: Audience) -> None:
    audience.send_away(connection, ReplacedPush())
