"""The alarm port: Step Functions' loops, with their retries and their bad timing."""

import re

from tests.simulator.lambdas import Injected, Invocation
from tests.simulator.promises import NEEDLESS, require
from tests.simulator.scheduler import SECOND
from zolik.handlers import alarm

LONGEST_RETRY_MS = 30 * SECOND


class Alarms:
    def __init__(self, run):
        self._run = run
        self.states = {}  # By key and generation: "running", "lost" or "ended".

    @property
    def running(self):
        return [loop for loop, state in self.states.items() if state == "running"]

    def start(self, key, generation):
        run = self._run
        name = f"{key}-{generation}"
        require(re.fullmatch(r"[\w-]{1,80}", name, re.ASCII), "an execution has a name", name)
        run.lambdas.travel()
        if run.faults.strikes("alarm not started"):
            raise Injected("Step Functions: ThrottlingException")
        # The name of an execution that has ended is taken too, and starts nothing.
        if (key, generation) not in self.states:
            self.states[key, generation] = "running"
            run.scheduler.spawn(0, self._loop, key, generation)
        run.lambdas.travel()
        if run.faults.strikes("alarm started, then reported as failed"):
            raise Injected("Step Functions: ReadTimeoutError")

    def _loop(self, key, generation):
        run = self._run
        loop = {"key": key, "generation": generation}
        if run.faults.strikes("alarm near its history limit"):
            loop["lap"] = alarm.LAPS_PER_EXECUTION - run.random.randint(1, 3)
        event, seconds = {"loop": loop, "retries": 0}, 1
        while not event["loop"].get("done"):
            self._wait(event, seconds)
            if run.faults.strikes("alarm lost"):
                run.trace("lost", key, generation)
                self.states[key, generation] = "lost"
                return
            was_needless = run.ledger.is_needless(key, generation)
            pause = SECOND
            while (output := self._wake(event)) is None:
                run.scheduler.sleep(pause)
                event, pause = _retried(event), min(2 * pause, LONGEST_RETRY_MS)
            event, seconds = output
            run.tally["naps"] += bool(event["retries"])
            ends_if_needless = event["loop"].get("done") or not was_needless
            require(ends_if_needless, NEEDLESS, f"{key} {generation}")
        self.states[key, generation] = "ended"
        run.ledger.check_clock(key)

    def _wait(self, event, seconds):
        run, ms = self._run, seconds * SECOND
        if run.faults.strikes("alarm doubled"):
            twin = ms + run.random.choice((0, run.random.randint(1, 20 * SECOND)))
            run.scheduler.spawn(twin, self._wake, event)
        if run.faults.strikes("alarm early"):
            ms = run.random.randint(0, ms)
        elif run.faults.strikes("alarm late"):
            ms += run.random.randint(1, run.random.choice((2, 20, 90)) * SECOND)
        run.scheduler.sleep(ms)

    def _wake(self, event):
        key = event["loop"]["key"]
        self._run.trace("wake", key, event["loop"]["generation"])
        return self._run.lambdas.invoke(Invocation(f"alarm {key}"), _task, event)


def _task(platform, event):
    """The next task's event, and the seconds until then."""
    try:
        output = alarm.task(platform, event)
    except alarm.Nap as nap:
        return _retried(event), nap.seconds
    return {"loop": output, "retries": 0}, output["seconds"]


def _retried(event):
    return event | {"retries": event["retries"] + 1}
