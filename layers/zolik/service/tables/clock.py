"""The alarm's side of the clock.

A wake-up is only a request to look at the stored deadline, so one that is early, late or doubled
does no harm. One loop runs per generation; only the table's own generation plays time-outs.
"""

from typing import Final

from zolik.protocol.ids import TableId
from zolik.service.core.alarm_loops import NO_ALARM, look_again
from zolik.service.core.feature import AlarmKind
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tables import storage
from zolik.service.tables.table import Table, table_key


def wake(platform: Platform, table_id: TableId, generation: Generation) -> int | None:
    """Play the time-out if it is due. Returns when to look again, or None to end the loop."""

    def decide(tx: Transaction) -> int | None:
        table = tx.get(Table, table_key(table_id))
        if table is None or table.alarm != generation:
            return look_again(tx, generation, table.alarm if table else NO_ALARM)
        if table.deadline is not None and tx.at >= table.deadline:
            table = storage.time_out(tx, table, by_alarm=True)
        seconds = table.match.rules.step_seconds
        if table.deadline is None or seconds is None:
            return None
        # A move could come right now, and set a deadline before the present one.
        return min(table.deadline, tx.at + seconds * 1000)

    return transact(platform, platform.now(), decide)


def hand_over(platform: Platform, table_id: TableId, generation: Generation) -> None:
    """No view changes, so no version does."""

    def decide(tx: Transaction) -> None:
        table = tx.get(Table, table_key(table_id))
        if table and table.alarm == generation and table.deadline is not None:
            storage.save_unseen(tx, storage.with_new_alarm(tx, table))

    transact(platform, platform.now(), decide)


def extend(platform: Platform, table_id: TableId, by_ms: int) -> None:
    def decide(tx: Transaction) -> None:
        table = tx.get(Table, table_key(table_id))
        if table and table.deadline is not None:
            storage.save(tx, table.delayed(by_ms))

    transact(platform, platform.now(), decide)


ALARM: Final = AlarmKind("", wake, hand_over, extend)
