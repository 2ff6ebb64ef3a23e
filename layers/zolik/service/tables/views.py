"""A seat's or a watcher's view of a table as it goes over the socket, and pushing it."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from typing import Final

from zolik.protocol import views as wire
from zolik.protocol.ids import ConnectionId
from zolik.protocol.names import COMPUTER
from zolik.protocol.replies import TablePush, WatchedPush, WatchersPush
from zolik.rules.match import Played
from zolik.rules.shuffle import commitment, dealer_of
from zolik.rules.view import PublicView, public_view_of, view_of
from zolik.service.core.recipients import Recipients
from zolik.service.core.rooms import called, nickname_of
from zolik.service.core.transaction import Transaction
from zolik.service.tables.parts import Presence
from zolik.service.tables.policy import POLICIES
from zolik.service.tables.table import Table

_SEEN: Final = tuple(field.name for field in fields(PublicView))
_PLAYED: Final = tuple(field.name for field in fields(Played))


def view_for(table: Table, seat: int, recipients: Recipients) -> wire.View:
    seen = view_of(table.match, seat)
    own = {"seat": seen.seat, "hand": seen.hand}
    return wire.View.model_validate(
        _fields(table, seen, seat, recipients) | own, from_attributes=True
    )


def watched_view(table: Table, recipients: Recipients) -> wire.PublicView:
    shown = _fields(table, public_view_of(table.match), None, recipients)
    return wire.PublicView.model_validate(shown, from_attributes=True)


def open_match(table: Table, recipients: Recipients) -> wire.OpenMatch:
    ids = [seat.player for seat in table.seats]
    players = [
        wire.OpenSeat(
            id=player,
            name=called(recipients, table.room, player) if player else computer_name(ids, at),
            total=table.match.totals[at],
            left=at in table.leavers,
        )
        for at, player in enumerate(ids)
    ]
    return wire.OpenMatch(
        table=table.id,
        room=table.room,
        deal=table.match.deal,
        players=players,
        adjournment=_adjournment(table, recipients),
    )


def still_there(presences: Sequence[Presence], recipients: Recipients) -> tuple[Presence, ...]:
    return tuple(
        each for each in presences if recipients.connection_of(each.player) == each.connection
    )


def _fields(
    table: Table, seen: PublicView, seat: int | None, recipients: Recipients
) -> dict[str, object]:
    """Cards reach a view through the rules' views alone."""
    over, now, slot = table.is_finished, recipients.platform.now(), table.slot
    return {name: getattr(seen, name) for name in _SEEN} | {
        "table": table.id,
        "version": table.version,
        "status": table.status,
        "kind": table.kind,
        "allows": table.allowed,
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
        "rematch": table.rematch.shown_to(seat, now) if table.rematch else (),
        "commitment": commitment(table.match.secret),
        "secret": table.match.secret.hex() if table.is_public(now) else None,
        "tournament": slot
        and wire.TournamentTable(
            id=slot.tournament,
            round=slot.round,
            ends_at=slot.ends_at,
            overtime_at=table.overtime_at,
        ),
        "adjourned": table.adjournment is not None,
        "adjournment": _adjournment(table, recipients),
        "room": table.room,
        "watchers": _watchers(table, recipients) or None,
    }


def _adjournment(table: Table, recipients: Recipients) -> wire.Adjournment | None:
    if (stored := table.adjournment) is None:
        return None
    ready = [each.player for each in still_there(stored.ready, recipients)]
    return wire.Adjournment(
        since=stored.since,
        ready=[at for at, player in table.people.items() if player in ready],
        lend_from=stored.lend_from,
        expires_at=stored.expires_at,
    )


def _watchers(table: Table, recipients: Recipients) -> list[wire.Watcher]:
    return [
        wire.Watcher(id=each.player, nickname=called(recipients, table.room, each.player))
        for each in still_there(table.watchers, recipients)
    ]


def move_fields(table: Table, entry: Played) -> dict[str, object]:
    """The fields of a `RecentMove`."""
    return {name: getattr(entry, name) for name in _PLAYED} | {"stand_in": table.stand_in(entry)}


def _player(table: Table, at: int, seen: PublicView, recipients: Recipients) -> dict[str, object]:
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
        "nickname": nickname_of(recipients, table.room, person.id) if person else None,
        "away": at in table.away or None,
    }


def computer_name(players: Sequence[str | None], at: int) -> str:
    computers = [index for index, player in enumerate(players) if player is None]
    return COMPUTER if len(computers) == 1 else f"{COMPUTER} {computers.index(at) + 1}"


def announce(
    tx: Transaction, table: Table, *, gone: list[int], replied_to: ConnectionId | None
) -> None:
    """Push the table once it is stored, but not to the connection that gets it in a reply.

    The players at the seats in `gone` may be playing elsewhere: they get only a finished table.
    """
    if POLICIES[table.kind].is_pushed:
        tx.tell(table.key, partial(_push, table, [] if table.is_finished else gone, replied_to))


def announce_again(tx: Transaction, table: Table, replied_to: ConnectionId | None = None) -> None:
    """A resend changes nothing, but the first try may have died between storing and telling."""
    announce(tx, table, gone=table.elsewhere, replied_to=replied_to)


def announce_watchers(tx: Transaction, table: Table) -> None:
    def news(recipients: Recipients) -> None:
        watchers, now = _watchers(table, recipients), recipients.platform.now()
        for player in filter(table.holds, table.people.values()):
            if connection := recipients.connection_of(player):
                recipients.push(
                    connection, WatchersPush(table=table.id, watchers=watchers, now=now)
                )

    tx.tell((table.key, "watchers"), news)


def _push(
    table: Table, gone: list[int], replied_to: ConnectionId | None, recipients: Recipients
) -> None:
    for at, seat in enumerate(table.seats):
        if seat.player is None or at in gone:
            continue
        connection = recipients.connection_of(seat.player)
        if connection is not None and connection != replied_to:
            recipients.push(connection, TablePush(view=view_for(table, at, recipients)))
    others = tuple(each for each in table.watchers if each.connection != replied_to)
    if watchers := still_there(others, recipients):
        push = WatchedPush(view=watched_view(table, recipients))
        for watcher in watchers:
            recipients.push(watcher.connection, push)
