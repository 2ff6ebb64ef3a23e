"""Which of an alarm's loops counts.

A loop's generation is the time of its start. What it minds names the one generation that may act.
"""

from typing import Final

from zolik.service.core.transaction import Work

# An alarm starts before the commit that needs it, which may come late or never.
WAIT_FOR_COMMIT_MS: Final = 60_000
# What is overdue by this much has lost its alarm.
ALARM_LOST_MS: Final = 15_000


def start_generation(work: Work, key: str, after: int = 0) -> int:
    generation = max(work.platform.now(), after + 1)
    work.start_alarm(key, generation)
    return generation


def look_again(work: Work, generation: int, stored: int) -> int | None:
    """For a loop that is not the stored one: when to see if it has become so, or None to end."""
    waited = work.at - generation
    if stored > generation or waited >= WAIT_FOR_COMMIT_MS:
        return None
    return min(work.at + max(waited, 1000), generation + WAIT_FOR_COMMIT_MS)
