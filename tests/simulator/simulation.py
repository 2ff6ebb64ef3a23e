"""One seed, from the first connection until nothing is left running."""

import hashlib
from collections import Counter
from random import Random

from tests.simulator import conduct, guests, knobs, results, room_errands, tournaments
from tests.simulator.alarms import Alarms
from tests.simulator.client import Client
from tests.simulator.faults import Faults
from tests.simulator.gateway import Gateway
from tests.simulator.lambdas import Lambdas, Monitor
from tests.simulator.ledger import Ledger
from tests.simulator.messages import Messages
from tests.simulator.moderator import moderate
from tests.simulator.news import News
from tests.simulator.plan import Plan
from tests.simulator.players import Person
from tests.simulator.promises import ENDS, NEEDLESS, require
from tests.simulator.scheduler import DAY, HOUR, MINUTE, START, Scheduler
from tests.simulator.sign_ins import SignIns
from tests.simulator.store import FaultyStore
from tests.simulator.tournament_errands import organise
from zolik.service.accounts.erasure import Erasure
from zolik.service.accounts.guest_sweep import ABSENCE_MS
from zolik.service.app import FEATURES
from zolik.service.core.guests import SWEEP
from zolik.service.core.platform import Platform
from zolik.service.tables.table import Table
from zolik.service.tournaments.tournament import Tournament


class Run:
    def __init__(self, seed, echo=None):
        self.random = Random(seed)
        self.tally = Counter()
        self.scheduler = Scheduler()
        self.plan, self.faults = Plan(self.random), Faults(self.random, self.tally)
        self.latency = self.random.choice((3, 15, 60))  # Of one way of a port call, at most.
        self.lambdas, self.ledger, self.messages = Lambdas(self), Ledger(self), Messages(self)
        self.store, self.gateway, self.alarms = FaultyStore(self), Gateway(self), Alarms(self)
        self.sign_ins, self.news = SignIns(self), News(self)
        # Two warm processes, each with its own memory.
        self.platforms = [self._platform(), self._platform()]
        # As friends would pass them round.
        self.codes, self.tournaments, self.room_codes = [], [], []
        self._requests = 0
        self._digest, self._echo = hashlib.blake2s(), echo

    def _platform(self):
        return Platform(
            self.store,
            self.gateway,
            self.alarms,
            Monitor(self),
            min_step_seconds=2,
            sign_ins=self.sign_ins,
            daily_matches=self.plan.daily_matches,
            now=self.scheduler.now,
            sleep=self.lambdas.sleep,
            random=self.random,
            features=FEATURES,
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
        with knobs.turned(self.random):
            try:
                self._evening()
                self._aftermath()
                results.check_at_the_end(self)
                conduct.check_at_the_end(self)
                self.ledger.rooms.check_at_the_end()
                tournaments.check_at_the_end(self.ledger)
            finally:
                self.scheduler.close()

    def _evening(self):
        for number in range(self.plan.people):
            first = organise if number == 0 and self.plan.kind == "tournament" else None
            is_guest = number >= self.plan.people - self.plan.guests
            token = guests.new_token(self.random) if is_guest else f"person-{number}"
            if number == 0 and self.plan.kind == "room":
                first = room_errands.meet
            self.scheduler.spawn(0, Person(self, token).live, first)
        if self.plan.is_moderated:
            self.scheduler.spawn(0, moderate, self)
        self.scheduler.run(2 * HOUR, until=lambda: not self.is_open)
        self.scheduler.run(20 * MINUTE)  # The players have gone, and the faults go on.

    def _aftermath(self):
        """Without faults, all must end by itself. Only what has no alarm may need one look."""
        self.faults.stop()
        self._settle()
        for kind in Tournament, Table:  # A tournament has to rescue its own tables.
            self.tally["lost alarms replaced at a look"] += len(self._timed(kind))
            self._look_at(self._timed(kind), after=HOUR)
            require(not self._timed(kind), ENDS, [each.id for each in self._timed(kind)])
        self._look_at(self.ledger.live_tables(), after=7 * DAY)
        if adjourned := [table for table in self.ledger.live_tables() if table.adjournment]:
            self._look_at(adjourned, after=53 * DAY)
        require(not self.ledger.live_tables(), ENDS, [t.id for t in self.ledger.live_tables()])
        if self.ledger.all(Erasure):
            self.tally["lost erasures restarted"] += len(self.ledger.all(Erasure))
            self._greet("person-passing", after=3 * HOUR)
        self._settle(ABSENCE_MS + 2 * DAY)
        if guests.have_lost_their_sweep(self):
            self.tally["lost sweeps restarted"] += 1
            self._greet(guests.new_token(self.random), after=ABSENCE_MS + 2 * DAY)
            self._settle(ABSENCE_MS + 2 * DAY)
        require(not self.alarms.running, NEEDLESS, f"{self.alarms.running} still run")
        guests.check_all_are_erased(self)

    def _timed(self, kind):
        return [each for each in self.ledger.timed().values() if isinstance(each, kind)]

    def _greet(self, token, *, after):
        def greet():
            visitor = Client(self, token)
            visitor.socket = self.gateway.connect(visitor, token)
            visitor.send("hello")

        self.scheduler.spawn(after, greet)
        self._settle(after)

    def _look_at(self, things, *, after):
        def look(thing, number):
            visitor = Client(self, f"person-passing-{number}")
            visitor.socket = self.gateway.connect(visitor, visitor.token)
            if isinstance(thing, Table):
                visitor.send("get_match", table=thing.id)
            else:
                visitor.send("get_tournament", tournament=thing.id)

        for number, thing in enumerate(things):
            self.scheduler.spawn(after, look, thing, number)
        self._settle(after)

    def _settle(self, after=0):
        self.scheduler.run(after + 2 * HOUR)
        for key, _ in self.alarms.running:
            promise = ENDS if key in self.ledger.timed() else NEEDLESS
            require(key == SWEEP, promise, f"the alarm of {key} still runs")
