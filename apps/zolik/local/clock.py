"""The server's time. It runs steadily, and follows the system's clock only when told to.

So the scheduler can move every deadline in the same breath as the time itself.
"""

import time
from collections.abc import Callable

from zolik.service.core.platform import wall_clock


class SteadyClock:
    def __init__(self, system: Callable[[], int] = wall_clock) -> None:
        self._system = system
        self._offset = system() - _ticks()

    def now(self) -> int:
        return _ticks() + self._offset

    def difference(self) -> int:
        """How many milliseconds the system's clock is ahead."""
        return self._system() - self.now()

    def move(self, by_ms: int) -> None:
        self._offset += by_ms


def _ticks() -> int:
    return time.monotonic_ns() // 1_000_000
