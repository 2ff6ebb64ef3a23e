"""What may go wrong, and how often."""

from typing import Final

# The chance at each opportunity, in a run that has the fault at its ordinary strength.
CHANCES: Final = {
    "request dropped": 0.02,
    "request doubled": 0.05,
    "request delayed": 0.03,
    "reply dropped": 0.03,
    "reply doubled": 0.03,
    "reply delayed": 0.03,
    "push dropped": 0.03,
    "push doubled": 0.03,
    "push delayed": 0.03,
    "gateway call throttled": 0.02,
    "connection cut": 0.02,
    "$disconnect missing": 0.2,
    "$disconnect late": 0.2,
    "cold start": 0.03,
    "port call stalled": 0.005,
    "write slow": 0.08,
    "died before a write": 0.03,
    "died after a write": 0.03,
    "died between other calls": 0.003,
    "read throttled": 0.003,
    "read lagging": 0.3,
    "write throttled": 0.03,
    "write failed": 0.015,
    "write stored, then reported as failed": 0.02,
    "write stored, then resent by the SDK": 0.03,
    "write reported as failed, then stored": 0.015,
    "expired item removed": 0.2,
    "sign-in not deleted": 0.1,
    "alarm not started": 0.02,
    "alarm started, then reported as failed": 0.02,
    "alarm early": 0.05,
    "alarm late": 0.05,
    "alarm doubled": 0.05,
    "alarm lost": 0.01,
    "alarm near its history limit": 0.05,
}


class Faults:
    """Each run has its own mixture: some bugs hide behind a fault that is always present."""

    def __init__(self, random, tally):
        self._random, self._tally = random, tally
        self._chances = {
            name: chance * random.choice((0, 0.5, 1, 3)) for name, chance in CHANCES.items()
        }

    def strikes(self, name):
        struck = self._random.random() < self._chances[name]
        if struck:
            self._tally[name] += 1
        return struck

    def stop(self):
        self._chances = dict.fromkeys(CHANCES, 0)
