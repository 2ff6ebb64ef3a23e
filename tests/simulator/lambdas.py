"""Invocations: they run side by side, give way at every port call, and may die at any."""

from collections import Counter
from dataclasses import dataclass, field

from greenlet import getcurrent

from tests.simulator.promises import Violation
from tests.simulator.scheduler import SECOND
from zolik.service.core.store import StoreError

TIME_OUT_MS = 25 * SECOND


class Died(BaseException):
    """The process is gone. No handler catches this, and no port can be called afterwards."""


class Injected(StoreError):
    """A port's failure, made by the simulator."""


@dataclass
class Invocation:
    name: str
    player: str | None = None
    request: dict | None = None
    connection: str | None = None
    started_at: int = 0
    ended_at: int = 0
    is_dead: bool = False
    is_harmed: bool = False  # It died, or a port failed it.
    conflicts: Counter = field(default_factory=Counter)  # By key and expected version.


class Lambdas:
    def __init__(self, run):
        self._run = run
        self._running = {}

    @property
    def current(self):
        return self._running[getcurrent()]

    def invoke(self, invocation, handler, event):
        """From a task: the handler's result, or None if it died or raised."""
        run = self._run
        self._running[getcurrent()] = invocation
        run.tally["invocations"] += 1
        try:
            if run.faults.strikes("cold start"):
                run.scheduler.sleep(run.random.randint(200, 1500))
            invocation.started_at = run.scheduler.time
            return handler(run.random.choice(run.platforms), event)
        except Died:
            run.trace("died", invocation.name)
        except RuntimeError:  # How the alarm asks for a retry. The monitor has judged the cause.
            run.trace("raised", invocation.name)
        finally:
            invocation.ended_at = run.scheduler.time
            del self._running[getcurrent()]
            run.scheduler.after(0, self._check_if_idle)  # Once the reply has gone out.
        return None

    def _check_if_idle(self):
        if not self._running:
            self._run.news.check()

    def travel(self, *, or_die="died between other calls"):
        """One way of a port call, while everything else goes on."""
        run, invocation = self._run, self.current
        if invocation.is_dead:
            raise Died
        stalls = run.faults.strikes("port call stalled")
        run.scheduler.sleep(int(run.random.random() * (4 * SECOND if stalls else run.latency)))
        timed_out = run.scheduler.time - invocation.started_at > TIME_OUT_MS
        if timed_out or run.faults.strikes(or_die):
            invocation.is_dead = invocation.is_harmed = True
            raise Died

    def sleep(self, seconds):
        self._run.scheduler.sleep(round(seconds * SECOND))


class Monitor:
    """A handler may fail only because a port did."""

    def __init__(self, run):
        self._run = run

    def count(self, metric):
        if metric == "Conflicts":
            self._run.tally["commits retried"] += 1

    def note(self, event, **fields):
        self._run.messages.check_log(str(fields))

    def fault(self, event, error, **fields):
        gave_up = isinstance(error, StoreError) and str(error) == "a commit kept conflicting"
        if not gave_up and not isinstance(error, Injected):
            raise Violation("no handler fails by itself", f"{event}: {error!r}") from error
        self._run.tally["commits given up"] += gave_up
        self._run.lambdas.current.is_harmed = True

    def flush(self):
        pass
