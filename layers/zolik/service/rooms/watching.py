"""Watching a room's table. The table keeps its watchers, and pushes to them as it is saved."""

from typing import Final

from zolik.protocol import rooms as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal, Reply
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.rooms import find_room, store_room
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.parts import Presence
from zolik.service.tables.table import Table
from zolik.service.tables.views import watched_view


def watch(request: Request[wire.WatchRequest]) -> wire.WatchReply:
    def decide(tx: Transaction, caller: Player) -> Table:
        table = storage.load(tx, request.body.table)
        room = find_room(tx, table.room) if table else None
        if table is None or room is None or room.member(caller.id) is None:
            raise Refusal("not_found", "No room of yours has a table with that id.")
        if table.is_finished:
            return table
        if caller.id in table.people.values():
            raise Refusal("not_allowed", "You have a seat at that table.")
        request.check_live(caller)
        if (presence := Presence(caller.id, request.connection.id)) in table.watchers:
            return table
        limits.spend(tx, caller, "room_changes")
        store_room(tx, room)  # So that this conflicts with the watcher's removal.
        watchers = (*_others(table, caller.id), presence)
        return storage.save_watchers(tx, table, watchers, request.connection.id)

    table, recipients = request.transact(decide)
    return wire.WatchReply(id=request.id, view=watched_view(table, recipients))


def unwatch(request: Request[wire.UnwatchRequest]) -> Reply:
    def decide(tx: Transaction, caller: Player) -> None:
        table = storage.load(tx, request.body.table)
        if table and Presence(caller.id, request.connection.id) in table.watchers:
            stop(tx, table, caller.id)

    request.decide(decide)
    return Reply(id=request.id)


def stop(tx: Transaction, table: Table, player: PlayerId) -> None:
    if (others := _others(table, player)) != table.watchers:
        storage.save_watchers(tx, table, others)


def _others(table: Table, player: PlayerId) -> tuple[Presence, ...]:
    return tuple(each for each in table.watchers if each.player != player)


ACTIONS: Final = (
    Action(wire.WatchRequest, wire.WatchReply, watch, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(wire.UnwatchRequest, Reply, unwatch, Resend.HARMLESS, guests=Guests.ANSWERED),
)
