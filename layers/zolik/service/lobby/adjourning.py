"""Putting a private match off, and going on with it.

A player's pointer leads to one table, so those that they are away from have a list of their own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypeVar

from zolik.protocol.ids import PlayerId, TableId
from zolik.protocol.lobby import AdjournedReply, AdjournRequest, ListAdjournedRequest, ResumeRequest
from zolik.protocol.replies import Refusal, ViewReply
from zolik.protocol.requests import TableRequest
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.seating import Whereabouts, check_open, is_connected, point_to
from zolik.service.tables import storage
from zolik.service.tables.parts import Presence
from zolik.service.tables.play import check_in_match
from zolik.service.tables.pushes import announce_again
from zolik.service.tables.table import Table
from zolik.service.tables.views import open_match, view_for

_BodyT = TypeVar("_BodyT", bound=TableRequest)

MOST_ADJOURNED: Final = 10  # For each player.


@dataclass(frozen=True, repr=False)
class AdjournedList(Record, format=3):
    player: PlayerId
    tables: tuple[TableId, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"adjourned#{self.player}")


def adjourn(request: Request[AdjournRequest]) -> ViewReply:
    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        if table.adjournment:
            others = tuple(
                each for each in table.adjournment.ready if each.player != request.player
            )
            return None if others == table.adjournment.ready else table.with_ready(others)
        people = [tx.player(player) for player in table.people.values()]
        # A table of format 2 does not know of its bots.
        if not table.allows("adjourning") or any(each.kind == "bot" for each in people):
            raise Refusal("not_allowed", "Only a private match with no bot can be adjourned.")
        if seat in table.away:
            raise Refusal("not_allowed", "The match goes on without you; send resume first.")
        for person in people:
            if sum(each.id != table.id for each in _tables_of(tx, person.id)) >= MOST_ADJOURNED:
                message = f"A player at this table has {MOST_ADJOURNED} adjourned matches already."
                raise Refusal("not_allowed", message, limit="adjourned")
        return table.adjourned(tx.at)

    return _once_at_table(request, change)


def resume(request: Request[ResumeRequest]) -> ViewReply:
    def change(tx: Transaction, table: Table, seat: int) -> Table | None:
        if seat not in table.away:
            return None
        caller = tx.player(request.player)
        request.check_live(caller)
        Whereabouts.of(tx, caller).check_may_wait()
        if table.adjournment is None:
            point_to(tx, caller.id, table.id)
            return table.after_returning(seat)
        check_open(tx.platform)
        if request.body.lend and tx.at < table.adjournment.lend_from:
            raise Refusal("not_allowed", "For its first 14 days the match waits for everybody.")
        others = (each for each in table.adjournment.ready if each.player != caller.id)
        ready = (
            *(each for each in others if _is_ready(tx, table, each)),
            Presence(caller.id, request.connection.id),
        )
        if len(ready) < len(table.people) and not request.body.lend:
            return None if set(ready) == set(table.adjournment.ready) else table.with_ready(ready)
        for each in ready:
            point_to(tx, each.player, table.id)
        return table.resumed([each.player for each in ready], tx.at)

    return _once_at_table(request, change)


def list_adjourned(request: Request[ListAdjournedRequest]) -> AdjournedReply:
    tables, recipients = request.transact(lambda tx, caller: _tables_of(tx, caller.id))
    return AdjournedReply(id=request.id, matches=[open_match(t, recipients) for t in tables])


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    for seat in sorted(set(before.away if before else ()) ^ set(table.away)):
        if player := table.seats[seat].player:
            kept = [each for each in _list_of(tx, player).tables if each != table.id]
            record = AdjournedList(player, (*kept, table.id) if seat in table.away else tuple(kept))
            (tx.put if record.tables else tx.delete)(record)
    return table


def erase(tx: Transaction, player: PlayerId) -> bool:
    """By resigning them, which takes each off the list."""
    tables = _tables_of(tx, player)
    for table in tables[:1]:
        storage.save(tx, table.after_leaving(table.own_seat(player)))
    return bool(tables)


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    return ExportPage([subject.piece("adjourned", _list_of(tx, subject.player.id).tables)])


def _once_at_table(
    request: Request[_BodyT], change: Callable[[Transaction, Table, int], Table | None]
) -> ViewReply:
    """A late twin of either request would undo the other, so both leave a receipt."""

    def decide(tx: Transaction, caller: Player) -> tuple[Table, int]:
        table, seat = storage.load_with_seat(tx, request.body.table, caller.id)

        def carry_out() -> None:
            check_in_match(tx, table, seat)
            if changed := change(tx, table, seat):
                limits.spend(tx, caller, "adjournments")
                storage.save(tx, changed, replied_to=request.connection.id)

        request.once(
            tx, carry_out, on_resend=lambda: announce_again(tx, table, request.connection.id)
        )
        return storage.load_with_seat(tx, table.id, caller.id)

    (table, seat), recipients = request.transact(decide)
    return ViewReply(id=request.id, view=view_for(table, seat, recipients))


def _is_ready(tx: Transaction, table: Table, presence: Presence) -> bool:
    player = tx.player(presence.player)
    return (
        player.id in table.people.values()
        and player.is_live_on(presence.connection)
        and Whereabouts.of(tx, player).obstacle() is None
        and is_connected(tx, player)
    )


def _list_of(tx: Transaction, player: PlayerId) -> AdjournedList:
    empty = AdjournedList(player)
    return tx.get(AdjournedList, empty.key) or empty


def _tables_of(tx: Transaction, player: PlayerId) -> list[Table]:
    tables = (storage.load(tx, each) for each in _list_of(tx, player).tables)
    return [table for table in tables if table and table.seat_of(player) in table.away]


ACTIONS: Final = (
    Action(AdjournRequest, ViewReply, adjourn, Resend.RECEIPT, guests=Guests.STORED),
    Action(ResumeRequest, ViewReply, resume, Resend.PER_CONNECTION, guests=Guests.STORED),
    Action(
        ListAdjournedRequest,
        AdjournedReply,
        list_adjourned,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
)
