"""Ports that count what AWS would bill, in virtual time."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from math import ceil
from random import Random
from time import process_time
from typing import Any, Final

from benchmarks.caller import Caller
from benchmarks.folder import NoSignIns
from zolik.handlers import alarm
from zolik.handlers.monitor import PowertoolsMonitor
from zolik.service.app import FEATURES
from zolik.service.core.platform import Platform
from zolik.service.core.store import Item, Key, Keys, Page, Put, Store, Write

# Assumed, since only AWS could measure them.
HANDLER_MS: Final = 5
DYNAMODB_MS: Final = 6
OTHER_CALL_MS: Final = 20  # To API Gateway or Step Functions.
LAMBDA_LOG_BYTES: Final = 400  # Lambda's own START, END and REPORT lines.
ERROR_LOG_BYTES: Final = 400  # Its lines for an error that a function raises.

PROCESSOR_MB: Final = 1769
_COLUMN_BYTES: Final = 50  # The names of an item's columns, and its two numbers.


def _size(key: Key, item: Item) -> int:
    return _COLUMN_BYTES + len(key.partition + key.sort + item.version) + len(item.body)


class Usage:
    """The store, the connections and the alarm in one. `used` holds the counts."""

    def __init__(self, store: Store, *, charges_thinking: bool = False, seed: int = 0) -> None:
        self.charges_thinking = charges_thinking
        self.used: Counter[str] = Counter()
        self.time = 1_800_000_000_000
        self.pushed: dict[str, str] = {}  # The last push to each connection.
        self._store = store
        self._loops: dict[tuple[str, int], tuple[int, dict[str, Any]]] = {}
        self._log = io.StringIO()
        monitor = PowertoolsMonitor("zolik", stream=self._log)
        ports = self, self, self, monitor
        self.platform = Platform(
            *ports,
            15,
            NoSignIns(),
            10_000,
            now=lambda: self.time,
            random=Random(seed),
            features=FEATURES,
        )

    def get(self, key: Key) -> Item | None:
        return self._read(key, share=1)

    def glance(self, key: Key) -> Item | None:
        return self._read(key, share=0.5)

    def _read(self, key: Key, *, share: float) -> Item | None:
        item = self._store.get(key)
        blocks = ceil(_size(key, item) / 4096) if item else 1
        self._call(DYNAMODB_MS, reads=1, read_units=share * blocks)
        return item

    def query(
        self, partition: str, *, limit: int, after: str | None = None, descending: bool = False
    ) -> Page:
        page = self._store.query(partition, limit=limit, after=after, descending=descending)
        size = sum(_size(Key(partition, sort), item) for sort, item in page.items.items())
        self._call(DYNAMODB_MS, reads=1, read_units=max(1, ceil(size / 4096)))
        return page

    def scan(self, prefix: str, *, limit: int, after: Key | None = None) -> Keys:
        raise NotImplementedError("No player's request scans.")

    def commit(self, writes: Mapping[Key, Write]) -> None:
        units = 0
        for key, write in writes.items():  # The larger of the old item and the new is billed.
            items = self._store.get(key), write.item if isinstance(write, Put) else None
            units += ceil(max(_size(key, item) for item in items if item) / 1024)
        factor = 2 if len(writes) > 1 else 1  # A transaction.
        self._call(DYNAMODB_MS * factor, writes=1, write_units=units * factor)
        self._store.commit(writes)

    def push(self, connection: str, text: str) -> None:
        self._call(OTHER_CALL_MS, gateway_requests=1, messages=1, bytes_out=len(text.encode()))
        self.pushed[connection] = text

    def is_alive(self, connection: str) -> bool:
        self._call(OTHER_CALL_MS, gateway_requests=1)
        return True

    def close(self, connection: str) -> None:
        self._call(OTHER_CALL_MS, gateway_requests=1)

    def start(self, key: str, generation: int) -> None:
        self._call(OTHER_CALL_MS, starts=1, transitions=4)  # The start, a Wait, End and the end.
        event = {"loop": {"key": key, "generation": generation}, "retries": 0}
        self._loops[key, generation] = self.time + 1000, event

    def _call(self, ms: int, **counts: float) -> None:
        self.used.update(counts, lambda_ms=ms)

    @contextmanager
    def invocation(self, megabytes: int) -> Iterator[None]:
        before, began = self.used["lambda_ms"], process_time()
        with redirect_stdout(self._log):  # Metrics are printed.
            yield
        if self.charges_thinking:  # Below a whole processor, it takes so much longer.
            self._call(round(1000 * (process_time() - began) * max(1, PROCESSOR_MB / megabytes)))
        self._call(HANDLER_MS, invocations=1, log_bytes=LAMBDA_LOG_BYTES + self._log.tell())
        self.used["megabyte_ms"] += megabytes * (self.used["lambda_ms"] - before)
        self._log.seek(0)

    def request(self, caller: Caller, megabytes: int, action: str, **fields: object) -> str:
        with self.invocation(megabytes):
            reply = caller.exchange(self.platform, action, **fields)
        self.used.update(gateway_requests=1, messages=2, bytes_out=len(reply.encode()))
        return reply

    def wait(self, ms: int, megabytes: int) -> None:
        """Let time pass, and the state machine go round."""
        end = self.time + ms
        while due := [(at, loop) for loop, (at, _) in self._loops.items() if at <= end]:
            self.time, loop = min(due)
            _, event = self._loops.pop(loop)
            with self.invocation(megabytes):
                seconds, then = self._lap(event)
            if then:
                self._loops[loop] = self.time + 1000 * seconds, then
        self.time = end

    def _lap(self, event: dict[str, Any]) -> tuple[int, dict[str, Any] | None]:
        """The seconds until the next, and its event."""
        try:
            output = alarm.task(self.platform, event)
        except alarm.Nap as nap:
            self.used.update(transitions=1, log_bytes=ERROR_LOG_BYTES)
            return nap.seconds, event | {"retries": event["retries"] + 1}
        self.used["transitions"] += 2 if output["done"] else 3  # With a Choice, and a Wait.
        return output["seconds"], None if output["done"] else {"loop": output, "retries": 0}
