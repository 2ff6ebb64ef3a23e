"""A seat's view of a table as it goes over the socket, and pushing it."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from typing import Final

from zolik.protocol.ids import ConnectionId
from zolik.protocol.names import COMPUTER
from zolik.protocol.replies import TablePush
from zolik.protocol.views import TournamentTable, View
from zolik.rules.match import Played
from zolik.rules.shuffle import commitment, dealer_of
from zolik.rules.view import SeatView, view_of
from zolik.service.core.recipients import Recipients
from zolik.service.core.transaction import Transaction
from zolik.service.tables.policy import POLICIES
from zolik.service.tables.table import Table

_SEEN: Final = tuple(field.name for field in fields(SeatView))
_PLAYED: Final = tuple(field.name for field in fields(Played))


def view_for(table: Table, seat: int, recipients: Recipients) -> View:
    # Cards reach a view through `SeatView` alone.
    seen = view_of(table.match, seat)
    over, now, slot = table.is_finished, recipients.platform.now(), table.slot
    return View.model_validate(
        {name: getattr(seen, name) for name in _SEEN}
        | {
            "table": table.id,
            "version": table.version,
            "status": table.status,
            "kind": table.kind,
            "allows": POLICIES[table.kind].allows,
            "rated": table.is_rated,
            "players": [_player(table, at, seen, recipients) for at in range(len(table.seats))],
            "dealer": dealer_of(seen.deal, len(table.seats)),
            "turn": None if over else seen.turn,
            "step": None if over else seen.step,
            "lifted": table.lifted_from is not None,
            "deadline": table.deadline,
            "now": now,
            "recent": [move_fields(table, entry) for entry in seen.recent]
            if table.loans or table.leavings
            else seen.recent,
            "ending": table.ending,
            "gave_way": table.gave_way or None,
            "rematch": table.rematch.seats
            if table.rematch and now < table.rematch.expires_at
            else (),
            "commitment": commitment(table.match.secret),
            "secret": table.match.secret.hex() if over else None,
            "tournament": slot
            and TournamentTable(
                id=slot.tournament,
                round=slot.round,
                ends_at=slot.ends_at,
                overtime_at=table.overtime_at,
            ),
        },
        from_attributes=True,
    )


def move_fields(table: Table, entry: Played) -> dict[str, object]:
    """The fields of a `RecentMove`."""
    return {name: getattr(entry, name) for name in _PLAYED} | {"stand_in": table.stand_in(entry)}


def _player(table: Table, at: int, seen: SeatView, recipients: Recipients) -> dict[str, object]:
    """The fields of a `SeatedPlayer`."""
    seat, places = table.seats[at], table.places
    person = recipients.player(seat.player) if seat.player else None
    rated = person if person and table.is_rated and not person.is_deleted else None
    change = table.ratings[at] if table.ratings and rated else None
    return {
        "id": seat.player,
        "name": person.name if person else computer_name([each.player for each in table.seats], at),
        "kind": person.kind if person else "computer",
        "level": None if person else seat.level,
        "cards": seen.hand_sizes[at],
        "opened": seen.opened[at],
        "total": seen.totals[at],
        "timeouts": seat.timeouts,
        "left": at in table.leavers,
        "lent": table.is_lent(at),
        "place": places[at] if places else None,
        "rating": change.to if change else rated.rating if rated else None,
        "rating_change": change.by if change else None,
        "rating_note": change.note if change else None,
        "provisional": True if rated and rated.provisional else None,
        "deleted": True if person and person.is_deleted else None,
        "guest": True if person and person.guest else None,
    }


def computer_name(players: Sequence[str | None], at: int) -> str:
    computers = [index for index, player in enumerate(players) if player is None]
    return COMPUTER if len(computers) == 1 else f"{COMPUTER} {computers.index(at) + 1}"


def announce(
    tx: Transaction, table: Table, *, gone: list[int], replied_to: ConnectionId | None
) -> None:
    """Push the table once it is stored, but not to the connection that gets it in a reply.

    The seats in `gone` left earlier and may be playing elsewhere: they get only a finished table.
    """
    tx.tell(table.key, partial(_push, table, [] if table.is_finished else gone, replied_to))


def announce_again(tx: Transaction, table: Table, replied_to: ConnectionId | None = None) -> None:
    """A resend changes nothing, but the first try may have died between storing and telling."""
    announce(tx, table, gone=table.leavers, replied_to=replied_to)


def _push(
    table: Table, gone: list[int], replied_to: ConnectionId | None, recipients: Recipients
) -> None:
    for at, seat in enumerate(table.seats):
        if seat.player is None or at in gone:
            continue
        connection = recipients.connection_of(seat.player)
        if connection is not None and connection != replied_to:
            recipients.push(connection, TablePush(view=view_for(table, at, recipients)))
