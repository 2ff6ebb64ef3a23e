"""Arriving and going: a player's one live connection, and giving up a wait."""

from functools import partial
from typing import Any, Final

from zolik.protocol.ids import ConnectionId, PlayerId
from zolik.protocol.lobby import (
    HelloReply,
    HelloRequest,
    LeaveQueueRequest,
    PingReply,
    PingRequest,
    ReplacedPush,
)
from zolik.protocol.replies import Refusal, Reply
from zolik.service.core import bulletin
from zolik.service.core.feature import Action, greetings
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.recipients import Recipients
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import DecideAgain, Transaction, transact
from zolik.service.lobby import leaving, queue, visits
from zolik.service.lobby.seating import Whereabouts
from zolik.service.tables import storage
from zolik.service.tables.views import view_for


def hello(request: Request[HelloRequest]) -> HelloReply:
    device, returning = request.body.device, request.body.returning

    def decide(
        tx: Transaction, caller: Player
    ) -> tuple[Player, Whereabouts, dict[str, Any]] | None:
        live = caller.connection
        if live and live.id != request.connection.id:
            visit = visits.current(tx, caller.id)
            push = ReplacedPush(same_device=True if device and device == visit.connected else None)
            later = live.opened_at > request.connection.opened_at
            overtaken = later and not visit.is_stood_in_for(device)
            yields = overtaken or (returning and not visit.admits(device))
            if yields and tx.platform.connections.is_alive(live.id):
                tx.tell("replaced", partial(_replace, request.connection.id, push))
                return None
            tx.tell("replaced", partial(_replace, live.id, push))
        visit = visits.note_hello(tx, caller.id, device, chosen=not returning)
        if live is None or live.id != request.connection.id:
            _reclaim_seat(tx, caller, request.connection.id)
            tx.put(caller.connected_by(request.connection))
            queue.renew(tx, caller)
            raise DecideAgain  # The table is read only once pushes can find this connection.
        more = {"visit": visit.id_for(device), **greetings(tx, caller)}
        return caller, Whereabouts.of(tx, caller), more

    found, recipients = request.transact(decide)
    if found is None:
        raise Refusal("not_allowed", "Another connection of yours stays the live one.")
    caller, where, more = found
    table = where.table
    return HelloReply(
        id=request.id,
        player=caller.public(),
        view=table and view_for(table, table.own_seat(caller.id), recipients),
        waiting=where.wait and where.wait.shown_to(caller.id, recipients),
        last_table=caller.earlier_table if table else caller.table,
        now=request.platform.now(),
        **more,
        **bulletin.shown(request.platform),
    )


def ping(request: Request[PingRequest]) -> PingReply:
    # Like every request it reads its caller, which is how a change to them reaches an open socket.
    request.transact(lambda tx, caller: None, may_lag=True)
    return PingReply(id=request.id, now=request.platform.now(), **bulletin.shown(request.platform))


def leave_queue(request: Request[LeaveQueueRequest]) -> Reply:
    # It leaves a receipt even with no wait, so that a late twin cannot end the caller's next one.
    request.decide(lambda tx, caller: request.once(tx, lambda: leaving.leave_wait(tx, caller)))
    return Reply(id=request.id)


def disconnect(platform: Platform, player_id: PlayerId, connection: ConnectionId) -> None:
    """Closing the live connection leaves the queue. Any other one closing changes nothing."""

    def decide(tx: Transaction) -> None:
        player = tx.get(Player, player_key(player_id))
        if player is None or not player.is_live_on(connection):
            return
        tx.put(player.connected_by(None))
        leaving.leave_queue(tx, player)

    transact(platform, platform.now(), decide)


def _reclaim_seat(tx: Transaction, caller: Player, replied_to: ConnectionId) -> None:
    table = storage.load(tx, caller.table) if caller.table else None
    if table and table.holds(caller.id) and table.is_lent(seat := table.own_seat(caller.id)):
        storage.save(tx, table.after_reclaiming(seat), replied_to=replied_to)


def _replace(connection: ConnectionId, push: ReplacedPush, recipients: Recipients) -> None:
    recipients.send_away(connection, push)


ACTIONS: Final = (
    Action(HelloRequest, HelloReply, hello, Resend.HARMLESS, guests=Guests.STORED),
    Action(PingRequest, PingReply, ping, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(LeaveQueueRequest, Reply, leave_queue, Resend.RECEIPT, guests=Guests.STORED),
)
