"""Telling a table's seats and watchers of a change, once it is stored."""

from functools import partial

from zolik.protocol.ids import ConnectionId
from zolik.protocol.replies import TablePush, WatchedPush, WatchersPush
from zolik.service.core.recipients import Recipients
from zolik.service.core.transaction import Transaction
from zolik.service.tables.policy import POLICIES
from zolik.service.tables.table import Table
from zolik.service.tables.views import still_there, view_for, watched_view, watchers_of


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
        watchers, now = watchers_of(table, recipients), recipients.platform.now()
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
