"""The task of the alarm's loop. A lap is Wait `seconds` → this.

Its output is the next lap's input. The state machine looks at `done` only after every few laps,
so a loop that is done may still be woken. Execution history is kept for months: it holds ids only.
"""

from collections.abc import Mapping
from math import ceil
from typing import Any, Final

from zolik.service import app
from zolik.service.core.platform import Platform

# An execution fails at 25,000 history events, and a lap takes up to 9 of them, retries aside.
LAPS_PER_EXECUTION: Final = 2_000
# Each Wait, Task and Choice is billed. Six laps to a Choice take 13 of them in place of 18, and
# with more, the idle laps at a loop's end would eat what an hour's match saves.
LAPS_PER_CHOICE: Final = 6


def wake(platform: Platform, event: Mapping[str, Any]) -> dict[str, Any]:
    if event.get("done"):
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
