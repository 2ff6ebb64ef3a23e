"""Everything that was ever stored, checked at each commit."""

from collections import Counter

from tests.simulator.table_history import TableHistory
from tests.simulator.violation import require
from zolik.service.player import Player
from zolik.service.records import decode
from zolik.service.store import Put
from zolik.service.table import DealLog, Table
from zolik.service.waits import Gathering, Queue

ONE_SEAT = "nobody has two seats"
MINDED = "every deadline has a clock"
MADE_ONCE = "a resent request makes no second thing"

_KINDS = {"table": Table, "deals": DealLog, "player": Player, "queue": Queue, "code": Gathering}


class Ledger:
    def __init__(self, run):
        self._run = run
        self.records = {kind: {} for kind in _KINDS.values()}  # By key.
        self.tables = {}  # Histories, by id.

    def all(self, kind):
        return list(self.records[kind].values())

    def live_tables(self):
        return [table for table in self.records[Table].values() if not table.is_finished]

    def forget(self, key):
        for records in self.records.values():
            records.pop(key, None)

    def enter(self, writes, invocation):
        changes = {kind: [] for kind in self.records}  # Of (before, after).
        for key, write in writes.items():
            body = write.item.body if isinstance(write, Put) else None
            self._run.trace("stored", invocation.name, "/".join(key), body)
            if kind := _KINDS.get(key.partition.partition("#")[0]):
                before, after = self.records[kind].pop(key, None), body and decode(kind, write.item)
                if after:
                    self.records[kind][key] = after
                changes[kind].append((before, after))
        for before, table in changes[Table]:
            self._enter_table(before, table, [log for _, log in changes[DealLog]], invocation)
        self._check_seats()

    def _enter_table(self, before, table, logs, invocation):
        require(table, "a table is kept", before and before.id)
        if table.id not in self.tables:
            self.tables[table.id] = TableHistory(table)
        archived = [entry for log in logs if log.table == table.id for entry in log.moves]
        self.tables[table.id].enter(table, archived, invocation, self._run.scheduler.time)
        self.check_clock(table.id)
        tally = self._run.tally
        if before is None:
            tally[f"table: {table.kind}"] += 1
        elif table.status != before.status and table.status != "playing":
            tally[f"ending: {table.ending}" if table.ending else "table paused"] += 1

    def _check_seats(self):
        tables, now = self.live_tables(), self._run.scheduler.time
        gatherings = [g for g in self.all(Gathering) if not g.is_full and now < g.expires_at]
        waiting = [player for wait in (*self.all(Queue), *gatherings) for player in wait.players]
        seated = [
            (seat.player, table.kind)
            for table in tables
            for at, seat in enumerate(table.seats)
            if seat.player and at not in table.leavers
        ]
        # Practice alone may run beside a wait.
        for places in (
            [player for player, _ in seated],
            [player for player, kind in seated if kind != "practice"] + waiting,
        ):
            require(len(set(places)) == len(places), ONE_SEAT, Counter(places).most_common(1))

    def check_clock(self, key):
        """A deadline is minded by a loop, unless the simulator itself has lost that loop."""
        table = self.tables[key].latest if key in self.tables else None
        if table and table.deadline is not None:
            state = self._run.alarms.states.get((key, table.alarm), "never started")
            require(state in ("running", "lost"), MINDED, f"the alarm of {key} is {state}")

    def is_needless(self, key, generation):
        """Whether this loop can never again have a deadline to mind."""
        table = self.tables[key].latest if key in self.tables else None
        if table is None or table.alarm < generation:
            return False
        return table.alarm > generation or table.deadline is None
