"""The store port in memory, and the same with DynamoDB's ways of failing."""

from collections import defaultdict
from contextlib import suppress

from tests.simulator.lambdas import Injected
from tests.simulator.promises import AFRESH, require
from tests.simulator.scheduler import SECOND
from zolik.service.core.store import Conflict, Page, Put, check_limits

MAX_PARTITION_KEY_BYTES = 2048
MAX_SORT_KEY_BYTES = 1024
MAX_COMMIT_BYTES = 4 * 1024 * 1024
LAG = 10 * SECOND  # AWS states no limit to it, and speaks of a short time.


class MemoryStore:
    def __init__(self):
        self.partitions = defaultdict(dict)

    def get(self, key):
        return self.partitions[key.partition].get(key.sort)

    glance = get

    def query(self, partition, *, limit, after=None, descending=False):
        items = self.partitions[partition]
        keys = sorted(items, reverse=descending)
        if after is not None:
            keys = [key for key in keys if (key < after if descending else key > after)]
        return Page.of({key: items[key] for key in keys[:limit]}, limit)

    def stale(self, writes):
        """The keys whose condition fails."""
        versions = {key: item.version for key in writes if (item := self.get(key))}
        return [key for key, write in writes.items() if versions.get(key) != write.expected]

    def commit(self, writes):
        check_limits(writes)
        if self.stale(writes):
            raise Conflict
        for key, write in writes.items():
            if isinstance(write, Put):
                self.partitions[key.partition][key.sort] = write.item
            else:
                del self.partitions[key.partition][key.sort]


class FaultyStore:
    def __init__(self, run):
        self._run = run
        self.memory = MemoryStore()
        self._replaced = defaultdict(list)  # For each key, its earlier items and until when.

    def get(self, key):
        self._before_reading()
        _check_key(key)
        item = self.memory.get(key)
        run = self._run
        expired = item and item.expires_at and item.expires_at * SECOND < run.scheduler.time
        if expired and run.faults.strikes("expired item removed"):
            del self.memory.partitions[key.partition][key.sort]
            run.ledger.forget(key)
        run.lambdas.travel()
        return item

    def glance(self, key):
        run = self._run
        lately = [item for item, until in self._replaced[key] if run.scheduler.time < until + LAG]
        if not (lately and run.faults.strikes("read lagging")):
            return self.get(key)
        self._before_reading()
        run.lambdas.travel()
        return run.random.choice(lately)

    def query(self, partition, **options):
        self._before_reading()
        page = self.memory.query(partition, **options)
        self._run.lambdas.travel()
        return page

    def commit(self, writes):
        run = self._run
        strikes, invocation = run.faults.strikes, run.lambdas.current
        if strikes("write slow"):  # Between reading and writing is where races are lost.
            run.scheduler.sleep(run.random.randint(100, 1500))
        run.lambdas.travel(or_die="died before a write")
        if strikes("write throttled"):
            raise Conflict
        if strikes("write failed"):
            raise Injected("DynamoDB: InternalServerError")
        if strikes("write reported as failed, then stored"):
            invocation.is_harmed = True  # Even if it swallows the error, as an erasure may.
            delay = run.random.randint(1, 2 * SECOND)
            run.scheduler.after(delay, lambda: self._apply_unheard(writes, invocation))
            raise Injected("DynamoDB: ReadTimeoutError")
        try:
            self._apply(writes, invocation)
        except Conflict:
            self._note_conflict(writes, invocation)
            run.lambdas.travel()
            raise
        run.lambdas.travel(or_die="died after a write")
        if strikes("write stored, then reported as failed"):
            invocation.is_harmed = True
            raise Injected("DynamoDB: ReadTimeoutError")
        if strikes("write stored, then resent by the SDK"):
            run.scheduler.sleep(run.random.randint(1, 2 * SECOND))
            self._apply(writes, invocation)

    def _note_conflict(self, writes, invocation):
        self._run.tally["races lost"] += 1
        for key in self.memory.stale(writes):
            invocation.conflicts[key, writes[key].expected] += 1
            # An item may come and go, so the same condition can fail twice by bad luck.
            require(invocation.conflicts[key, writes[key].expected] < 4, AFRESH, key)

    def _before_reading(self):
        self._run.lambdas.travel()
        if self._run.faults.strikes("read throttled"):
            raise Injected("DynamoDB: ThrottlingException")

    def _apply(self, writes, invocation):
        for key in writes:
            _check_key(key)
        size = sum(len(write.item.body) for write in writes.values() if isinstance(write, Put))
        require(size <= MAX_COMMIT_BYTES, "DynamoDB's limits hold", f"a commit of {size} bytes")
        earlier = {key: self.memory.get(key) for key in writes}
        self.memory.commit(writes)
        for key, item in earlier.items():
            self._replaced[key].append((item, self._run.scheduler.time))
        self._run.ledger.enter(writes, invocation)

    def _apply_unheard(self, writes, invocation):
        with suppress(Conflict):
            self._apply(writes, invocation)


def _check_key(key):
    fits = (
        0 < len(key.partition.encode()) <= MAX_PARTITION_KEY_BYTES
        and 0 < len(key.sort.encode()) <= MAX_SORT_KEY_BYTES
    )
    require(fits, "DynamoDB's limits hold", key)
