"""Many seeds, and the sum of what happened in them."""

import hashlib
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from tests.simulator.faults import CHANCES
from tests.simulator.planted import PLANTS
from tests.simulator.promises import Violation
from tests.simulator.simulation import Run

COMMAND = ".venv/bin/python -m tests.simulator"


@dataclass(frozen=True)
class Outcome:
    seed: int
    digest: str
    tally: Counter
    cpu_seconds: float
    broken: str | None  # The promise.
    failure: str | None  # What to tell whoever has to mend it.


def simulate(seed, plant=None, echo=None):
    started, run = time.process_time(), Run(seed, echo)
    broken = failure = None
    try:
        with PLANTS[plant].planted() if plant else nullcontext():
            run.play()
    except (Violation, Exception) as error:
        broken = error.promise if isinstance(error, Violation) else "the simulator runs"
        planted = f" --plant {plant}" if plant else ""
        failure = (
            f"{''.join(traceback.format_exception(error, limit=-4))}"
            f"Seed {seed} failed: {broken}. To replay it:\n"
            f"    {COMMAND} --seeds 1 --first {seed}{planted} --trace\n"
        )
    return Outcome(seed, run.digest, run.tally, time.process_time() - started, broken, failure)


def first_to_catch(plant, seeds):
    """The first outcome in which the planted fault breaks the promise that it is meant to."""
    outcomes = (simulate(seed, plant) for seed in seeds)
    return next((each for each in outcomes if each.broken == PLANTS[plant].breaks), None)


class Campaign:
    def __init__(self):
        self.seeds, self.cpu_seconds = 0, 0
        self.tally, self.failures = Counter(), []
        self._digest = hashlib.blake2s(digest_size=8)

    def run(self, seeds, processes=1, plant=None, echo=None):
        """Yields each outcome, in the order of the seeds."""
        one = partial(simulate, plant=plant, echo=echo)
        if processes == 1 or echo:
            yield from map(self._add, map(one, seeds))
        else:
            with ProcessPoolExecutor(processes) as pool:
                yield from map(self._add, pool.map(one, seeds, chunksize=10))

    def _add(self, outcome):
        self.seeds += 1
        self.cpu_seconds += outcome.cpu_seconds
        self.tally += outcome.tally
        self._digest.update(outcome.digest.encode())
        if outcome.failure:
            self.failures.append(outcome)
        return outcome

    def report(self):
        events = sorted(self.tally.keys() - CHANCES.keys())
        lines = []
        for heading, names in ("Faults", CHANCES), ("Events", events):
            lines += [heading, *(f"{self.tally[name]:10,}  {name}" for name in names)]
        failed = [outcome.seed for outcome in self.failures]
        verdict = f"{len(failed)} failed, first {failed[:10]}" if failed else "none failed"
        lines.append(f"{self.seeds:,} seeds, {verdict}; digest {self._digest.hexdigest()}")
        return "\n".join(lines)
