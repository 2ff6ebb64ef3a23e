"""What Step Functions and DynamoDB's TTL do on AWS: wake the alarms, and drop what expired."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from zolik.handlers import alarm as alarm_handler
from zolik.local.alarm import LocalAlarm
from zolik.local.clock import SteadyClock
from zolik.local.scrubber import Scrubber
from zolik.local.store import SqliteStore
from zolik.local.worker import Worker
from zolik.service import app
from zolik.service.accounts import erasure
from zolik.service.core.platform import Platform
from zolik.service.core.store import StoreError

TICK_SECONDS: Final = 0.1
WAKES_AT_ONCE: Final = 10  # A round of a tournament has all its tables due together.
BEAT_SECONDS: Final = 1
SWEEP_SECONDS: Final = 3600
JUMP_MS: Final = 250
RETRY_MS: Final = 2000
UNSCRUBBED_MS: Final = 60_000


class Scheduler:
    def __init__(self, platform: Platform, alarm: LocalAlarm, store: SqliteStore) -> None:
        self._platform = platform
        self._alarm = alarm
        self._store = store
        # Erasures that are done but for the files' bytes. Their rows stay, to outlive a crash.
        self._unscrubbed: set[tuple[str, int]] = set()

    def make_up_for_downtime(self) -> None:
        """Extend every deadline by the time that the server was down."""
        self._move_deadlines(self._alarm.since_last_beat())

    def follow(self, clock: SteadyClock) -> None:
        """When the system's clock is set, or the machine has slept, no step gains or loses time."""
        if abs(jump := clock.difference()) > JUMP_MS:
            clock.move(jump)
            self._move_deadlines(jump)

    def _move_deadlines(self, by_ms: int) -> None:
        if by_ms < 0:
            self._alarm.ring_all()
        for key in self._alarm.keys() if by_ms else ():
            try:
                app.extend(self._platform, key, by_ms)
            except StoreError as error:  # One unreadable table must not keep the others waiting.
                self._platform.monitor.fault("extend_failed", error, key=key)
        self._alarm.beat()

    async def run(self, worker: Worker, scrubber: Scrubber, clock: SteadyClock) -> None:
        await asyncio.gather(
            _every(BEAT_SECONDS, worker, partial(self.follow, clock)),
            self._ring(worker),
            self._scrub(worker, scrubber),
            _every(BEAT_SECONDS, worker, self._alarm.beat),
            _every(SWEEP_SECONDS, worker, lambda: self._store.drop_expired(self._platform.now())),
        )

    async def _ring(self, worker: Worker) -> None:
        while True:
            try:
                # Wake-ups join the back of the line, behind any move that arrived in time.
                due = await worker.run(self._alarm.due)
                for first in range(0, len(due), WAKES_AT_ONCE):
                    some = due[first : first + WAKES_AT_ONCE]
                    await asyncio.gather(*(worker.run(partial(self._wake, *each)) for each in some))
            except StoreError:  # The worker has logged it, and the rows are still due.
                await asyncio.sleep(RETRY_MS / 1000)
            await asyncio.sleep(TICK_SECONDS)

    async def _scrub(self, worker: Worker, scrubber: Scrubber) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            began = self._platform.now()
            is_done = bool(self._unscrubbed) and scrubber.scrub()
            if self._platform.now() - began > BEAT_SECONDS * 1000:
                # Before any waiting job: nobody's step may run out because the server stood still.
                with suppress(StoreError):
                    self.make_up_for_downtime()
            if is_done:
                scrubbed, self._unscrubbed = self._unscrubbed, set()
                with suppress(StoreError):  # The rows are left, so it is all done again.
                    await worker.run(partial(self._end, scrubbed))

    def _end(self, alarms: set[tuple[str, int]]) -> None:
        for key, generation in alarms:
            self._alarm.reschedule(key, generation, None)

    def _wake(self, key: str, generation: int) -> None:
        event = {"key": key, "generation": generation}
        try:
            due = alarm_handler.wake(self._platform, event)["wake_at"]
        except RuntimeError:  # The handler has logged it.
            due = self._platform.now() + RETRY_MS
        if due is None and key.startswith(erasure.ALARM.prefix):
            self._unscrubbed.add((key, generation))
            due = self._platform.now() + UNSCRUBBED_MS
        self._alarm.reschedule(key, generation, due)


async def _every(seconds: float, worker: Worker, job: Callable[[], None]) -> None:
    while True:
        with suppress(StoreError):
            await worker.run(job)
        await asyncio.sleep(seconds)
