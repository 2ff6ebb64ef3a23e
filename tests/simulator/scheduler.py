"""Virtual time. One task runs at a time, until it sleeps; nothing else decides the order."""

import heapq
import itertools

from greenlet import getcurrent, greenlet

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
START = 1_798_160_000_000


class Scheduler:
    def __init__(self):
        self.time = START
        self._due = []
        self._order = itertools.count()
        self._tasks = {}  # A set that keeps its order.

    def now(self):
        return self.time

    def after(self, ms, action):
        """Call `action`, which must not sleep, in `ms` milliseconds."""
        heapq.heappush(self._due, (self.time + ms, next(self._order), action))

    def spawn(self, ms, function, *arguments):
        """Start a task, which may sleep, in `ms` milliseconds."""

        def start():
            task = greenlet(function)
            self._tasks[task] = None
            task.switch(*arguments)

        self.after(ms, start)

    def sleep(self, ms, bell=None):
        """Let the others run for `ms`, or until `bell` is rung."""
        task, asleep = getcurrent(), True

        def wake():
            if asleep:
                task.switch()

        self.after(ms, wake)
        if bell:
            bell.ring = lambda: self.after(0, wake)
        task.parent.switch()
        asleep = False

    def run(self, ms, until=lambda: False):
        """Run for at most `ms`; less if nothing is left to do, or once `until` holds."""
        end = self.time + ms
        while self._due and self._due[0][0] <= end and not until():
            self.time, _, action = heapq.heappop(self._due)
            action()

    def close(self):
        """End the tasks that still sleep. The garbage collector cannot."""
        for task in self._tasks:
            if not task.dead:
                task.throw()
        self._tasks.clear()
        self._due.clear()


class Bell:
    def ring(self):
        """Wakes whoever sleeps on this bell."""
