"""The alarm's side of the clock.

A wake-up is only a request to look at the stored deadline, so one that is early, late or doubled
does no harm. One loop runs per generation; only the table's own generation plays time-outs.
"""

from zolik.service.core.alarm_loops import look_again
from zolik.service.core.platform import Platform
from zolik.service.core.transaction import Work, transact
from zolik.service.tables import storage
from zolik.service.tables.table import Table, table_key


def wake(platform: Platform, table_id: str, generation: int) -> int | None:
    """Play the time-out if it is due. Returns when to look again, or None to end the loop."""

    def decide(work: Work) -> int | None:
        table = work.get(Table, table_key(table_id))
        if table is None or table.alarm != generation:
            return look_again(work, generation, table.alarm if table else 0)
        if table.deadline is not None and work.at >= table.deadline:
            table = storage.time_out(work, table, by_alarm=True)
        seconds = table.match.rules.step_seconds
        if table.deadline is None or seconds is None:
            return None
        # A move could come right now, and set a deadline before the present one.
        return min(table.deadline, work.at + seconds * 1000)

    return transact(platform, platform.now(), decide)


def hand_over(platform: Platform, table_id: str, generation: int) -> None:
    """No view changes, so no version does."""

    def decide(work: Work) -> None:
        table = work.get(Table, table_key(table_id))
        if table and table.alarm == generation and table.deadline is not None:
            work.put(storage.with_new_alarm(work, table))

    transact(platform, platform.now(), decide)


def extend(platform: Platform, table_id: str, by_ms: int) -> None:
    def decide(work: Work) -> None:
        table = work.get(Table, table_key(table_id))
        if table and table.deadline is not None:
            storage.save(work, table.delayed(by_ms))

    transact(platform, platform.now(), decide)
