"""The task of the alarm's loop, which sleeps and wakes it until its output says `done`.

Each Wait, Task and Choice of the state machine is billed, and so is each retry of a Task. So a
short sleep is a *nap*: the task raises an error that names its seconds, and the machine retries
after that long. That is one transition, where going round the loop is three.

Execution history is kept for months: it holds ids only.
"""

from collections.abc import Mapping
from math import ceil
from typing import Any, Final

from zolik.service import app
from zolik.service.core.platform import Platform

# An execution fails at 25,000 history events, and a lap takes up to 9 of them.
LAPS_PER_EXECUTION: Final = 2_000
LONGEST_NAP: Final = 60
# Then it goes round, which also resets the growing pause after real failures.
NAPS_IN_A_ROW: Final = 50


class Nap(Exception):
    seconds: int


# By their seconds. The machine knows an error by the name of its class.
NAPS: Final[Mapping[int, type[Nap]]] = {
    seconds: type(f"Nap{seconds}", (Nap,), {"seconds": seconds})
    for seconds in range(1, LONGEST_NAP + 1)
}


def task(platform: Platform, event: Mapping[str, Any]) -> dict[str, Any]:
    if "retries" not in event:  # An execution keeps its definition, and earlier ones take no naps.
        return wake(platform, event)
    loop, retries = event["loop"], event["retries"]
    output = wake(platform, loop | {"lap": loop.get("lap", 0) + retries})
    # Waking early does no harm, and up to three naps cost no more than going round.
    if retries < NAPS_IN_A_ROW and 0 < output["seconds"] <= 3 * LONGEST_NAP:
        raise NAPS[min(output["seconds"], LONGEST_NAP)]
    return output


def wake(platform: Platform, event: Mapping[str, Any]) -> dict[str, Any]:
    """One lap. Its output is the next one's input."""
    if event.get("done"):  # Earlier definitions look at that only after every sixth lap.
        return dict(event)
    key, generation, lap = event["key"], event["generation"], event.get("lap", 0) + 1
    try:
        if lap > LAPS_PER_EXECUTION:
            app.hand_over(platform, key, generation)  # The next line then ends this loop.
        wake_at = app.wake(platform, key, generation)
    except Exception as error:
        platform.monitor.fault("wake_failed", error, key=key)
        # The loop retries. Lambda logs what is raised, so the cause's own text stays behind.
        raise RuntimeError("the wake-up failed") from None
    finally:
        platform.monitor.flush()
    return {
        "key": key,
        "generation": generation,
        "lap": lap,
        "done": wake_at is None,
        "wake_at": wake_at,
        "seconds": 0 if wake_at is None else max(0, ceil((wake_at - platform.now()) / 1000)),
    }
