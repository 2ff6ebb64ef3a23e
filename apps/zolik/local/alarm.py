"""The alarm as rows in SQLite, which outlive the process."""

from collections.abc import Callable

from zolik.local.database import Database
from zolik.service.core.guests import SWEEP
from zolik.service.operator import banning


class LocalAlarm:
    def __init__(self, database: Database, now: Callable[[], int], *, sync: bool = False) -> None:
        """`sync` is for a store outside this database, whose commit must not outrun the row."""
        self._database = database
        self._now = now
        self._sync = sync

    def start(self, key: str, generation: int) -> None:
        self._database.write(
            "INSERT OR IGNORE INTO alarms VALUES (?, ?, ?)", key, generation, self._now()
        )
        self.beat()
        if self._sync:
            self._database.sync_early()

    def due(self) -> list[tuple[str, int]]:
        sql = "SELECT key, generation FROM alarms WHERE due <= ? ORDER BY due"
        return self._database.read(sql, self._now())

    def reschedule(self, key: str, generation: int, due: int | None) -> None:
        which = "WHERE key = ? AND generation = ?"
        if due is None:
            self._database.write(f"DELETE FROM alarms {which}", key, generation)
        else:
            self._database.write(f"UPDATE alarms SET due = ? {which}", due, key, generation)

    def keys(self) -> list[str]:
        return [key for (key,) in self._database.read("SELECT DISTINCT key FROM alarms")]

    def beat(self) -> None:
        """Note that the server is up. With no deadline nobody needs that, and the disk rests."""
        sql = "SELECT 1 FROM alarms WHERE key != ? AND key NOT GLOB ? LIMIT 1"
        if self._database.read(sql, SWEEP, f"{banning.ALARM.prefix}*"):
            self._database.write("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", self._now())

    def since_last_beat(self) -> int:
        """Negative if the clock has been set back."""
        rows = self._database.read("SELECT at FROM heartbeat")
        return self._now() - int(rows[0][0]) if rows else 0

    def ring_all(self) -> None:
        """Waking early does no harm: each loop says again when it is due."""
        self._database.write("UPDATE alarms SET due = ?1 WHERE due > ?1", self._now())
