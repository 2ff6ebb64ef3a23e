"""Arriving and going: a player's one live connection, and giving up a wait."""

from functools import partial
from typing import Final

from zolik.protocol.ids import ConnectionId, PlayerId
from zolik.protocol.replies import HelloReply, PingReply, Refusal, ReplacedPush, Reply
from zolik.protocol.requests import HelloRequest, LeaveQueueRequest, PingRequest
from zolik.service.core.feature import Action
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.recipients import Recipients
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import DecideAgain, Transaction, transact
from zolik.service.lobby import leaving, queue
from zolik.service.lobby.seating import Whereabouts
from zolik.service.tables import storage
from zolik.service.tables.views import view_for


def hello(request: Request[HelloRequest]) -> HelloReply:
    def decide(tx: Transaction, caller: Player) -> tuple[Player, Whereabouts] | None:
        live = caller.connection
        if live is None or live.id != request.connection.id:
            later = live is not None and live.opened_at > request.connection.opened_at
            if live and later and tx.platform.connections.is_alive(live.id):
                tx.tell("replaced", partial(_replace, request.connection.id))
                return None
            _reclaim_seat(tx, caller, request.connection.id)
            if live:
                tx.tell("replaced", partial(_replace, live.id))
            tx.put(caller.connected_by(request.connection))
            queue.renew(tx, caller)
            raise DecideAgain  # The table is read only once pushes can find this connection.
        return caller, Whereabouts.of(tx, caller)

    found, recipients = request.transact(decide)
    if found is None:
        raise Refusal("not_allowed", "A later connection of yours is the live one.")
    caller, where = found
    table = where.table
    return HelloReply(
        id=request.id,
        player=caller.public(),
        view=table and view_for(table, table.own_seat(caller.id), recipients),
        waiting=where.wait and where.wait.shown_to(caller.id, recipients),
        last_table=caller.earlier_table if table else caller.table,
        now=request.platform.now(),
    )


def ping(request: Request[PingRequest]) -> PingReply:
    # Like every request it reads its caller, which is how a change to them reaches an open socket.
    request.transact(lambda tx, caller: None)
    return PingReply(id=request.id, now=request.platform.now())


def leave_queue(request: Request[LeaveQueueRequest]) -> Reply:
    # It leaves a receipt even with no wait, so that a late twin cannot end the caller's next one.
    request.decide(lambda tx, caller: request.once(tx, lambda: leaving.leave_wait(tx, caller)))
    return Reply(id=request.id)


def disconnect(platform: Platform, player_id: PlayerId, connection: ConnectionId) -> None:
    """Closing the live connection leaves the queue. Any other one closing changes nothing."""

    def decide(tx: Transaction) -> None:
        player = tx.get(Player, player_key(player_id))
        if player is None or player.connection is None or player.connection.id != connection:
            return
        tx.put(player.connected_by(None))
        leaving.leave_queue(tx, player)

    transact(platform, platform.now(), decide)


def _reclaim_seat(tx: Transaction, caller: Player, replied_to: ConnectionId) -> None:
    table = storage.load(tx, caller.table) if caller.table else None
    if table and not table.is_finished and table.is_lent(seat := table.own_seat(caller.id)):
        storage.save(tx, table.after_reclaiming(seat), replied_to=replied_to)


def _replace(connection: ConnectionId, recipients: Recipients) -> None:
    recipients.send_away(connection, ReplacedPush())


ACTIONS: Final = (
    Action(HelloRequest, HelloReply, hello, Resend.HARMLESS),
    Action(PingRequest, PingReply, ping, Resend.HARMLESS),
    Action(LeaveQueueRequest, Reply, leave_queue, Resend.RECEIPT),
)
