"""The one thread on which handlers run.

Jobs run in the order of their arrival, in batches. One sync covers a batch, and its results and
pushes wait for that sync: so nobody hears of anything that a crash could take back.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Final, TypeVar

from zolik.local.connections import LocalConnections, Outgoing
from zolik.local.database import Database
from zolik.service.platform import Monitor
from zolik.service.store import StoreError

ResultT = TypeVar("ResultT")

# How long the first job of a batch may wait for later ones to share its sync.
BATCH_SECONDS: Final = 0.01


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
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="handlers", daemon=True)

    def __enter__(self) -> "Worker":
        self._loop = asyncio.get_running_loop()
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._jobs.put(None)
        self._thread.join()

    def run(self, work: Callable[[], ResultT]) -> asyncio.Future[ResultT]:
        """Queue a job, which must be safe to run twice. It is done once its writes are on disk."""
        job = _Job(work, self._loop.create_future())
        self._jobs.put(job)
        return job.future

    def _serve(self) -> None:
        batch: list[_Job] = []
        close_at = 0.0
        while job := self._jobs.get():
            if not batch:
                close_at = time.monotonic() + BATCH_SECONDS
            job.attempt()
            batch.append(job)
            if self._jobs.empty() or time.monotonic() >= close_at:
                self._settle(batch)
                batch = []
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
        self._loop.call_soon_threadsafe(self._tell, batch, held)

    def _tell(self, batch: list[_Job], held: list[Outgoing]) -> None:
        self._connections.deliver(held)
        for job in batch:
            job.finish()
