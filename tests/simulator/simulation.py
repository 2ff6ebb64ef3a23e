"""One seed, from the first connection until nothing is left running."""

import hashlib
from collections import Counter
from random import Random
from unittest import mock

from tests.simulator.alarms import Alarms
from tests.simulator.client import Client
from tests.simulator.faults import Faults
from tests.simulator.gateway import Gateway
from tests.simulator.lambdas import Lambdas, Monitor
from tests.simulator.ledger import Ledger
from tests.simulator.messages import Messages
from tests.simulator.plan import Plan
from tests.simulator.players import Person
from tests.simulator.scheduler import DAY, HOUR, MINUTE, START, Scheduler
from tests.simulator.store import FaultyStore
from tests.simulator.violation import require
from zolik.opponents import greedy, levels
from zolik.service.platform import Platform

ENDS = "every match ends"


class Run:
    def __init__(self, seed, echo=None):
        self.random = Random(seed)
        self.tally = Counter()
        self.scheduler = Scheduler()
        self.plan, self.faults = Plan(self.random), Faults(self.random, self.tally)
        self.latency = self.random.choice((3, 15, 60))  # Of one way of a port call, at most.
        self.lambdas, self.ledger, self.messages = Lambdas(self), Ledger(self), Messages(self)
        self.store, self.gateway, self.alarms = FaultyStore(self), Gateway(self), Alarms(self)
        # Two warm processes, each with its own memory.
        self.platforms = [self._platform(), self._platform()]
        self.codes = []  # Of private tables, as friends would pass them round.
        self._requests = 0
        self._digest, self._echo = hashlib.blake2s(), echo

    def _platform(self):
        return Platform(
            self.store,
            self.gateway,
            self.alarms,
            Monitor(self),
            min_step_seconds=2,
            now=self.scheduler.now,
            sleep=self.lambdas.sleep,
            random=self.random,
        )

    @property
    def digest(self):
        """Of every request, message, commit and wake-up so far, with its time."""
        return self._digest.hexdigest()

    @property
    def is_open(self):
        """Whether the players still act."""
        return self._requests < self.plan.requests and self.scheduler.time < START + HOUR

    def next_request_id(self):
        self._requests += 1
        return f"r{self._requests}"

    def trace(self, *parts):
        self._digest.update(repr((self.scheduler.time, parts)).encode())
        if self._echo:
            shown = (str(part)[:200] for part in parts if not isinstance(part, bytes))
            self._echo(f"{(self.scheduler.time - START) / 1000:10.3f} {' '.join(shown)}")

    def play(self):
        """Raises `Violation` at the first broken promise."""
        # The levels' strength is not under test, and the better ones take their time.
        with mock.patch.dict(levels.STRATEGIES, dict.fromkeys(levels.STRATEGIES, greedy.choose)):
            try:
                self._evening()
                self._aftermath()
            finally:
                self.scheduler.close()

    def _evening(self):
        for number in range(self.plan.people):
            self.scheduler.spawn(0, Person(self, f"person-{number}").live)
        self.scheduler.run(2 * HOUR, until=lambda: not self.is_open)
        self.scheduler.run(10 * MINUTE)  # The players have gone, and the faults go on.

    def _aftermath(self):
        """Without faults, all must end by itself, but for what the protocol says needs a look."""
        self.faults.stop()
        self._settle()
        while lost := [table for table in self.ledger.live_tables() if table.deadline is not None]:
            for table in lost:
                was_lost = self.alarms.states[table.id, table.alarm] == "lost"
                require(was_lost, ENDS, f"{table.id} plays on and on")
            self.tally["lost alarms revived afterwards"] += 1
            self._look_at(lost, after=HOUR)
            require(not any(table in lost for table in self.ledger.live_tables()), ENDS, "a look")
        self._look_at(self.ledger.live_tables(), after=7 * DAY)
        require(not self.ledger.live_tables(), ENDS, [t.id for t in self.ledger.live_tables()])

    def _look_at(self, tables, *, after):
        def look(table):
            player = next(s.player for s in table.seats if s.player and table.holds(s.player))
            client = Client(self, player)
            client.socket = self.gateway.connect(client, player)
            client.ask("sync", table=table.id)

        for table in tables:
            self.scheduler.spawn(after, look, table)
        self.scheduler.run(after)
        self._settle()

    def _settle(self):
        self.scheduler.run(2 * HOUR)
        require(not self.alarms.running, "no clock runs without a deadline", self.alarms.running)
