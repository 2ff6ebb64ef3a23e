"""What a player does at a table: move, lift the discard, look, resign, lend a seat."""

from collections.abc import Callable
from typing import Final, TypeVar

from zolik.protocol.replies import Refusal, ViewReply
from zolik.protocol.requests import (
    LendSeatRequest,
    LiftDiscardRequest,
    MoveRequest,
    ReclaimSeatRequest,
    ResignRequest,
    SyncRequest,
    TableRequest,
)
from zolik.rules.turn import check_step, check_turn
from zolik.service.core import limits, request_limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.records import fingerprint
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.pushes import announce_again
from zolik.service.tables.table import Table
from zolik.service.tables.views import view_for

_BodyT = TypeVar("_BodyT", bound=TableRequest)

# Later moves of a match count toward the day's requests, or one match could cost without end.
FREE_MOVES: Final = 2 * limits.MOVES_A_MATCH


def move(request: Request[MoveRequest]) -> ViewReply:
    this_move = fingerprint(request.id, request.body.version)
    is_played = is_long = False

    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        nonlocal is_played, is_long
        is_played = False
        if this_move in table.seats[seat].requests:
            announce_again(tx, table, request.connection.id)
            return None
        _check_seated(tx, table, seat)
        _check_version(tx, table, seat, request.body.version)
        if table.is_lent(seat):
            message = "The computer is playing for you; send reclaim_seat to take over."
            raise Refusal("not_your_turn", message)
        if is_long := table.match.moves_played >= FREE_MOVES:
            request_limits.check_day(request)
        moved = table.after_move(seat, request.body.move.to_rules(), this_move)
        is_played = True
        return moved

    try:
        reply = _at_table(request, change)
    finally:
        if not is_played:  # A move that was played does not count toward the rate limit.
            request_limits.count_request(request)
    if is_played and is_long:
        request_limits.pay_toward_day(request)
    return reply


def lift_discard(request: Request[LiftDiscardRequest]) -> ViewReply:
    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        _check_seated(tx, table, seat)
        lifted_from = table.lifted_from if seat == table.turn else None
        if lifted_from is not None and lifted_from <= request.body.version <= table.version:
            return None
        _check_version(tx, table, seat, request.body.version)
        check_turn(table.match.position, seat)
        check_step(table.match.position, "take")
        return table.after_lifting(tx.platform.now())

    return _at_table(request, change)


def sync(request: Request[SyncRequest]) -> ViewReply:
    return _at_table(request, lambda tx, table, seat: None)


def resign(request: Request[ResignRequest]) -> ViewReply:
    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        resignation = fingerprint(request.id, seat)
        if any(leaving.request == resignation for leaving in table.leavings):
            announce_again(tx, table, request.connection.id)
            return None
        check_in_match(tx, table, seat)
        return table.after_leaving(seat, resignation)

    return _at_table(request, change)


def lend_seat(request: Request[LendSeatRequest]) -> ViewReply:
    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        _check_seated(tx, table, seat)
        _check_version(tx, table, seat, request.body.version)
        if not table.allows("lending") or table.status != "paused":
            raise Refusal("not_allowed", "A seat can be lent only at a paused private table.")
        if seat == table.turn or table.is_lent(seat):
            raise Refusal("not_allowed", "Only a player who is at the table can lend a seat.")
        return table.after_lending(table.turn)

    return _at_table(request, change)


def reclaim_seat(request: Request[ReclaimSeatRequest]) -> ViewReply:
    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        _check_seated(tx, table, seat)
        return table.after_reclaiming(seat) if table.is_lent(seat) else None

    return _at_table(request, change)


def _at_table(
    request: Request[_BodyT],
    change: Callable[[Transaction, Table, int], Table | None],
) -> ViewReply:
    """Find the caller's seat, save what `change` makes of the table, and answer with the view."""

    def decide(tx: Transaction, caller: Player) -> tuple[Table, int]:
        table, seat = storage.load_with_seat(tx, request.body.table, caller.id)
        changed = change(tx, table, seat)
        if changed is not None:
            table = storage.save(tx, changed, replied_to=request.connection.id)
        return table, seat

    (table, seat), recipients = request.transact(decide, may_lag=True)
    return ViewReply(id=request.id, view=view_for(table, seat, recipients))


def _check_seated(tx: Transaction, table: Table, seat: int) -> None:
    check_in_match(tx, table, seat)
    if seat in table.away:
        message = "The match has been adjourned; send resume to go on."
        raise Refusal("not_allowed", message, view=view_for(table, seat, tx.recipients))


def check_in_match(tx: Transaction, table: Table, seat: int) -> None:
    if table.is_finished or seat in table.leavers:
        message = "The match is over." if table.is_finished else "You have left this match."
        raise Refusal("match_over", message, view=view_for(table, seat, tx.recipients))


def _check_version(tx: Transaction, table: Table, seat: int, version: int) -> None:
    if version != table.version:
        message = f"The table is at version {table.version}."
        raise Refusal("stale_version", message, view=view_for(table, seat, tx.recipients))


# The table itself shows whether any of these has been done.
ACTIONS: Final = (
    Action(
        MoveRequest, ViewReply, move, Resend.HARMLESS, counts_itself=True, guests=Guests.ANSWERED
    ),
    Action(LiftDiscardRequest, ViewReply, lift_discard, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(SyncRequest, ViewReply, sync, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(ResignRequest, ViewReply, resign, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(LendSeatRequest, ViewReply, lend_seat, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(ReclaimSeatRequest, ViewReply, reclaim_seat, Resend.HARMLESS, guests=Guests.ANSWERED),
)
