"""Running the handlers, one at a time.

Jobs run in the order of their arrival, in batches. One sync covers a batch, and its results and
pushes wait for that sync: so nobody hears of anything that a crash could take back.

They run on the event loop itself. On a thread of their own they would be slower: every call to
SQLite or a socket would hand the interpreter's lock to the other thread.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from zolik.local.connections import LocalConnections
from zolik.local.database import Database
from zolik.service.core.platform import Monitor
from zolik.service.core.store import StoreError

ResultT = TypeVar("ResultT")

# How long the first job of a batch may wait for later ones to share its sync.
BATCH_SECONDS: Final = 0.02
# Of the event loop, before a batch. In so many the last one's replies leave and new requests come
# in, so a busy server syncs less often. An idle one takes them in microseconds.
GATHERING_TURNS: Final = 4


@dataclass(slots=True)
class _Job:
    work: Callable[[], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None

    def attempt(self) -> None:
        try:
            self.result, self.error = self.work(), None
        except Exception as error:
            self.error = error

    def finish(self) -> None:
        if self.future.cancelled():
            return
        if self.error:
            self.future.set_exception(self.error)
        else:
            self.future.set_result(self.result)


class Worker:
    def __init__(self, database: Database, connections: LocalConnections, monitor: Monitor) -> None:
        self._database = database
        self._connections = connections
        self._monitor = monitor
        self._jobs: deque[_Job] = deque()

    def run(self, work: Callable[[], ResultT]) -> asyncio.Future[ResultT]:
        """Queue a job, which must be safe to run twice. It is done once its writes are on disk."""
        loop = asyncio.get_running_loop()
        if not self._jobs:
            loop.call_soon(self._gather, GATHERING_TURNS)
        job = _Job(work, loop.create_future())
        self._jobs.append(job)
        return job.future

    def _gather(self, turns: int) -> None:
        if turns:
            asyncio.get_running_loop().call_soon(self._gather, turns - 1)
        else:
            self._run_batch()

    def _run_batch(self) -> None:
        batch: list[_Job] = []
        close_at = time.monotonic() + BATCH_SECONDS
        while self._jobs and (not batch or time.monotonic() < close_at):
            batch.append(self._jobs.popleft())
            batch[-1].attempt()
        if self._jobs:
            asyncio.get_running_loop().call_soon(self._gather, GATHERING_TURNS)
        self._settle(batch)

    def _settle(self, batch: list[_Job]) -> None:
        held = self._connections.take_held()
        try:
            self._database.sync()
        except StoreError as error:
            if len(batch) > 1:
                # All were undone. One at a time, those that only read or that fit get through.
                for job in batch:
                    job.attempt()
                    self._settle([job])
                return
            self._monitor.fault("sync_failed", error)
            held = []
            for job in batch:
                job.error = error
        self._connections.deliver(held)
        for job in batch:
            job.finish()
