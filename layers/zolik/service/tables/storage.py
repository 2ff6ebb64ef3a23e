"""Loading and saving a table. Whatever changes one comes through these two doors."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Final

from zolik.protocol.replies import Refusal
from zolik.service.careers import results
from zolik.service.core.alarm_loops import ALARM_LOST_MS, start_generation
from zolik.service.core.transaction import CatchUp, Work
from zolik.service.tables.computers import play_computers
from zolik.service.tables.table import DealLog, Table, table_key
from zolik.service.tables.views import announce
from zolik.service.tournaments import fixtures

FIRST_STEP_EXTRA_MS: Final = 10_000


def load(work: Work, table_id: str) -> Table | None:
    """The table as it stands at `work.at`: what time has done to it is stored first."""
    table = work.get(Table, table_key(table_id))
    if table is None:
        return None
    if table.is_abandoned(work.at) or _is_overdue(table, work.at):
        raise CatchUp(partial(_catch_up, table_id))
    return table.as_of(work.at)


def _is_overdue(table: Table, at: int) -> bool:
    return table.deadline is not None and at > table.deadline


def _catch_up(table_id: str, work: Work) -> None:
    table = work.get(Table, table_key(table_id))
    if table and table.is_abandoned(work.at):
        save(work, table.finished("expired"))
    elif table and _is_overdue(table, work.at):
        time_out(work, table, by_alarm=False)


def load_with_seat(work: Work, table_id: str, player: str) -> tuple[Table, int]:
    table = load(work, table_id)
    seat = table.seat_of(player) if table else None
    if table is None or seat is None:
        raise Refusal("not_found", "You have no seat at a table with that id.")
    return table, seat


def time_out(work: Work, table: Table, *, by_alarm: bool) -> Table:
    work.count("TimeOuts")
    late = table.deadline is not None and work.at - table.deadline > ALARM_LOST_MS
    if late:
        work.count("LateTimeOuts")
    return save(work, table.as_of(work.at).after_timeout(), restart_alarm=late and not by_alarm)


def save(
    work: Work, table: Table, *, replied_to: str | None = None, restart_alarm: bool = False
) -> Table:
    """Let the computers answer, set the clock, and stage the table with its pushes."""
    before = work.get(Table, table.key) if table.version else None
    table = play_computers(replace(table, version=table.version + 1), work.platform.monitor)
    # Only now is the time read, so that nobody's step is shortened by the computers' thinking.
    now = max(work.platform.now(), work.at)
    if before and table.match.moves_played > before.match.moves_played:
        table = replace(table, moved_at=now)
    table = _with_deadline(table, now)
    if table.deadline is not None and (restart_alarm or not before or before.deadline is None):
        table = with_new_alarm(work, table)
    if not before or not before.is_finished:
        table = _archive_deals(work, table, first_open=before.match.deal if before else 1)
        if table.is_finished:
            table = results.settle(work, replace(table, finished_at=now))
            work.count("MatchesFinished")
        fixtures.report(work, table, left_before=before.leavers if before else [])
    work.put(table)
    announce(work, table, gone=before.leavers if before else [], replied_to=replied_to)
    return table


def with_new_alarm(work: Work, table: Table) -> Table:
    return replace(table, alarm=start_generation(work, table.id, table.alarm))


def _with_deadline(table: Table, now: int) -> Table:
    seconds = table.match.rules.step_seconds
    if seconds is None or table.status != "playing" or table.deadline is not None:
        return table
    # The extra time is for sorting and reading, so a computer that starts does not use it up.
    extra = FIRST_STEP_EXTRA_MS if table.clocked_deal < table.match.deal else 0
    deadline = table.step_starts_at(now) + seconds * 1000 + extra
    return replace(table, deadline=deadline, clocked_deal=table.match.deal)


def _archive_deals(work: Work, table: Table, *, first_open: int) -> Table:
    """Give each deal that has just closed an item of its own, so that the table stays small."""
    closed = range(first_open, table.match.deal + table.is_finished)
    for deal, moves in groupby(table.match.log if closed else (), key=lambda entry: entry.deal):
        if deal in closed:
            work.put(DealLog(table.id, deal, tuple(moves)))
    return replace(table, match=table.match.trimmed())
