"""Telling everybody something, and letting the live matches end."""

from collections.abc import Callable

from zolik.protocol.notices import LONGEST_NOTICE
from zolik.protocol.replies import BulletinPush
from zolik.service.activity.live_tables import live_tables
from zolik.service.core import bulletin
from zolik.service.core.bulletin import Notice
from zolik.service.core.platform import Platform
from zolik.service.core.transaction import Transaction, transact
from zolik.service.operator.wording import one_line
from zolik.service.tables.table import Table, table_key


def announce(
    platform: Platform, text: str, english: str | None = None, until: int | None = None
) -> Notice:
    """It takes the place of any earlier notice."""
    english = english if english is None else one_line("notice", english, LONGEST_NOTICE)
    notice = Notice(one_line("notice", text, LONGEST_NOTICE), english, platform.now(), until)
    _change(platform, lambda tx: bulletin.post(tx, notice))
    return notice


def withdraw_notice(platform: Platform) -> None:
    _change(platform, lambda tx: bulletin.post(tx, None))


def drain(platform: Platform) -> None:
    def decide(tx: Transaction) -> None:
        if bulletin.current(tx).draining_since is None:
            bulletin.set_draining(tx, tx.at)

    _change(platform, decide)


def undo_drain(platform: Platform) -> None:
    _change(platform, lambda tx: bulletin.set_draining(tx, None))


def _change(platform: Platform, decide: Callable[[Transaction], None]) -> None:
    """Everybody learns of it at their next `ping`. A client that is playing sends few of those."""
    transact(platform, platform.now(), decide)
    reader, push = Transaction(platform, platform.now()), BulletinPush(**bulletin.shown(platform))
    for row in live_tables(reader):
        table = reader.get(Table, table_key(row.table))
        for seat in table.seats if table else ():
            if seat.player and (connection := reader.recipients.connection_of(seat.player)):
                reader.recipients.push(connection, push)
