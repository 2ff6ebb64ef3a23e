"""What a player does at a table: move, lift the discard, look, resign, lend a seat."""

from collections.abc import Callable
from typing import Protocol

from zolik.protocol.replies import Refusal, ViewReply
from zolik.protocol.requests import (
    LendSeatRequest,
    LiftDiscardRequest,
    MoveRequest,
    ReclaimSeatRequest,
    ResignRequest,
    SyncRequest,
)
from zolik.rules.turn import check_step, check_turn
from zolik.service.core import limits
from zolik.service.core.player import Player
from zolik.service.core.records import fingerprint
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.tables import storage
from zolik.service.tables.table import Table
from zolik.service.tables.views import announce_again, view_for


class _AboutTable(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def table(self) -> str: ...


def move(call: Call, request: MoveRequest) -> ViewReply:
    this_move = fingerprint(request.id, request.version)
    is_played = False

    def change(work: Work, table: Table, seat: int) -> Table | None:
        nonlocal is_played
        is_played = False
        if this_move in table.seats[seat].requests:
            announce_again(work, table, call.connection.id)
            return None
        _check_seated(work, table, seat)
        _check_version(work, table, seat, request.version)
        if table.is_lent(seat):
            message = "The computer is playing for you; send reclaim_seat to take over."
            raise Refusal("not_your_turn", message)
        work.count("Moves")
        moved = table.after_move(seat, request.move.to_rules(), this_move)
        is_played = True
        return moved

    try:
        return _at_table(call, request, change)
    finally:
        if not is_played:  # Only now is it known that this request counts.
            limits.count_request(call)


def lift_discard(call: Call, request: LiftDiscardRequest) -> ViewReply:
    def change(work: Work, table: Table, seat: int) -> Table | None:
        _check_seated(work, table, seat)
        lifted_from = table.lifted_from if seat == table.turn else None
        if lifted_from is not None and lifted_from <= request.version <= table.version:
            return None
        _check_version(work, table, seat, request.version)
        check_turn(table.match.position, seat)
        check_step(table.match.position, "take")
        return table.after_lifting(work.platform.now())

    return _at_table(call, request, change)


def sync(call: Call, request: SyncRequest) -> ViewReply:
    return _at_table(call, request, lambda work, table, seat: None)


def resign(call: Call, request: ResignRequest) -> ViewReply:
    def change(work: Work, table: Table, seat: int) -> Table | None:
        resignation = fingerprint(request.id, seat)
        if any(leaving.request == resignation for leaving in table.leavings):
            announce_again(work, table, call.connection.id)
            return None
        _check_seated(work, table, seat)
        return table.after_leaving(seat, resignation)

    return _at_table(call, request, change)


def lend_seat(call: Call, request: LendSeatRequest) -> ViewReply:
    def change(work: Work, table: Table, seat: int) -> Table | None:
        _check_seated(work, table, seat)
        _check_version(work, table, seat, request.version)
        if table.kind != "private" or table.status != "paused":
            raise Refusal("not_allowed", "A seat can be lent only at a paused private table.")
        if seat == table.turn or table.is_lent(seat):
            raise Refusal("not_allowed", "Only a player who is at the table can lend a seat.")
        return table.after_lending()

    return _at_table(call, request, change)


def reclaim_seat(call: Call, request: ReclaimSeatRequest) -> ViewReply:
    def change(work: Work, table: Table, seat: int) -> Table | None:
        _check_seated(work, table, seat)
        return table.after_reclaiming(seat) if table.is_lent(seat) else None

    return _at_table(call, request, change)


def _at_table(
    call: Call,
    request: _AboutTable,
    change: Callable[[Work, Table, int], Table | None],
) -> ViewReply:
    """Find the caller's seat, save what `change` makes of the table, and answer with the view."""

    def decide(work: Work, caller: Player) -> tuple[Table, int]:
        table, seat = storage.load_with_seat(work, request.table, caller.id)
        changed = change(work, table, seat)
        if changed is not None:
            table = storage.save(work, changed, replied_to=call.connection.id)
        return table, seat

    (table, seat), audience = call.transact(decide)
    return ViewReply(id=request.id, view=view_for(table, seat, audience))


def _check_seated(work: Work, table: Table, seat: int) -> None:
    if table.is_finished or seat in table.leavers:
        message = "The match is over." if table.is_finished else "You have left this match."
        raise Refusal("match_over", message, view=view_for(table, seat, work.audience))


def _check_version(work: Work, table: Table, seat: int, version: int) -> None:
    if version != table.version:
        message = f"The table is at version {table.version}."
        raise Refusal("stale_version", message, view=view_for(table, seat, work.audience))
