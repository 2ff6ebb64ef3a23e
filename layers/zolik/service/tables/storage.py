"""Starting, loading and saving a table. Every change to one comes through here."""

from functools import partial
from itertools import groupby
from typing import Final

from zolik.protocol.ids import ConnectionId, PlayerId, RoomId, TableId
from zolik.protocol.replies import Refusal
from zolik.protocol.views import TableKind
from zolik.rules.copying import changed
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.shuffle import SECRET_BYTES
from zolik.service.core import limits
from zolik.service.core.alarm_loops import ALARM_LOST_MS, start_generation
from zolik.service.core.feature import run_save_hooks
from zolik.service.core.transaction import CatchUp, Transaction
from zolik.service.tables.computers import play_computers
from zolik.service.tables.parts import Presence, Seat, Slot
from zolik.service.tables.pushes import announce, announce_again, announce_watchers
from zolik.service.tables.table import DealLog, Table, table_key

FIRST_STEP_EXTRA_MS: Final = 10_000


def start(
    tx: Transaction,
    table_id: TableId,
    kind: TableKind,
    rules: Rules,
    seats: list[Seat],
    slot: Slot | None,
    replied_to: ConnectionId | None,
    *,
    room: RoomId | None = None,
    among_strangers: bool = False,
) -> Table:
    platform = tx.platform
    platform.random.shuffle(seats)
    match = Match.start(len(seats), rules, platform.random.randbytes(SECRET_BYTES))
    now = platform.now()
    table = Table(table_id, kind, tuple(seats), match, started_at=now, moved_at=now, slot=slot)
    people = map(tx.player, table.people.values())
    has_bot = table.allows("adjourning") and any(each.kind == "bot" for each in people)
    table = changed(table, room=room, among_strangers=among_strangers, has_bot=has_bot)
    return save(tx, table, replied_to=replied_to)


def load(tx: Transaction, table_id: TableId) -> Table | None:
    """The table as it stands at `tx.at`: what time has done to it is stored first."""
    table = tx.get(Table, table_key(table_id))
    if table is None:
        return None
    if table.is_abandoned(tx.at) or _is_overdue(table, tx.at):
        raise CatchUp(partial(_catch_up, table_id))
    return table.as_of(tx.at)


def _is_overdue(table: Table, at: int) -> bool:
    return table.deadline is not None and at > table.deadline


def _catch_up(table_id: TableId, tx: Transaction) -> None:
    table = tx.get(Table, table_key(table_id))
    if table and table.is_abandoned(tx.at):
        save(tx, table.finished("expired"))
    elif table and _is_overdue(table, tx.at):
        time_out(tx, table, by_alarm=False)


def load_with_seat(tx: Transaction, table_id: TableId, player: PlayerId) -> tuple[Table, int]:
    table = load(tx, table_id)
    seat = table.seat_of(player) if table else None
    if table is None or seat is None:
        raise Refusal("not_found", "You have no seat at a table with that id.")
    return table, seat


def time_out(tx: Transaction, table: Table, *, by_alarm: bool) -> Table:
    tx.count("TimeOuts")
    late = table.deadline is not None and tx.at - table.deadline > ALARM_LOST_MS
    if late:
        tx.count("LateTimeOuts")
    return save(tx, table.as_of(tx.at).after_timeout(), restart_alarm=late and not by_alarm)


def save(
    tx: Transaction,
    table: Table,
    *,
    replied_to: ConnectionId | None = None,
    restart_alarm: bool = False,
) -> Table:
    """Let the computers answer, set the clock, and stage the table with its pushes.

    Hooks run when its `standing` changes, up to the save that finishes it, and never after that.
    """
    before = tx.get(Table, table.key) if table.version else None
    if not table.version:
        tx.count("MatchesStarted")
    table = play_computers(changed(table, version=table.version + 1), tx.platform.monitor)
    # Only now is the time read, so that nobody's step is shortened by the computers' thinking.
    now = max(tx.platform.now(), tx.at)
    if before and table.match.moves_played > before.match.moves_played:
        table = changed(table, moved_at=now)
        _charge_length(tx, before, table)
    table = _with_deadline(table, now)
    if table.deadline is not None and (restart_alarm or not before or before.deadline is None):
        table = with_new_alarm(tx, table)
    if not before or not before.is_finished:
        table = _archive_deals(tx, table, first_open=before.match.deal if before else 1)
        if table.is_finished:
            table = changed(table, finished_at=now)
            tx.count("MatchesFinished")
        if not before or before.standing != table.standing:
            table = run_save_hooks(tx, before, table)
    tx.put(changed(table, watchers=()) if table.is_finished else table)
    gone = [at for at in before.elsewhere if at in table.elsewhere] if before else []
    announce(tx, table, gone=gone, replied_to=replied_to)
    return table


def save_watchers(
    tx: Transaction,
    table: Table,
    watchers: tuple[Presence, ...],
    replied_to: ConnectionId | None = None,
) -> Table:
    """The version stays, so that a watcher who comes or goes makes nobody's move stale."""
    save_unseen(tx, table := changed(table, watchers=watchers), replied_to)
    announce_watchers(tx, table)
    return table


def save_unseen(tx: Transaction, table: Table, replied_to: ConnectionId | None = None) -> None:
    """For a change that leaves the version as it is."""
    tx.put(table)
    # This write hides the one before from its maker, who may not know yet that it was stored.
    announce_again(tx, table, replied_to)


def with_new_alarm(tx: Transaction, table: Table) -> Table:
    return changed(table, alarm=start_generation(tx, table.id, table.alarm))


def _charge_length(tx: Transaction, before: Table, table: Table) -> None:
    """Players who never go out can make one match cost as much as many."""
    stayed = [seat.player for at, seat in enumerate(table.seats) if at not in before.leavers]
    was, now = (max(1, each.match.moves_played // limits.MOVES_A_MATCH) for each in (before, table))
    for _ in range(was, now):
        limits.charge_match(tx, (tx.player(player) for player in stayed if player))


def _with_deadline(table: Table, now: int) -> Table:
    seconds = table.match.rules.step_seconds
    if seconds is None or table.status != "playing" or table.deadline is not None:
        return table
    # The extra time is for sorting and reading, so a computer that starts does not use it up.
    extra = FIRST_STEP_EXTRA_MS if table.clocked_deal < table.match.deal else 0
    deadline = table.step_starts_at(now) + seconds * 1000 + extra
    return changed(table, deadline=deadline, clocked_deal=table.match.deal)


def _archive_deals(tx: Transaction, table: Table, *, first_open: int) -> Table:
    """Give each deal that has just closed an item of its own, so that the table stays small."""
    closed = range(first_open, table.match.deal + table.is_finished)
    for deal, moves in groupby(table.match.log if closed else (), key=lambda entry: entry.deal):
        if deal in closed:
            tx.put(log := DealLog(table.id, deal, tuple(moves)))
            for _ in log.moves:  # Only now: a line in the log for each move would be billed.
                tx.count("Moves")
    return changed(table, match=table.match.trimmed())
