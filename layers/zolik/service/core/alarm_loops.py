"""Which of an alarm's loops counts.

A table or a tournament stores the generation of one loop, and only that loop may act on it.
"""

from typing import Final

from zolik.service.core.platform import Generation
from zolik.service.core.transaction import Transaction

NO_ALARM: Final = Generation(0)
# An alarm starts before the commit that needs it, which may come late or never.
WAIT_FOR_COMMIT_MS: Final = 60_000
# What is overdue by this much has lost its alarm.
ALARM_LOST_MS: Final = 15_000
# The same, for work that nobody waits for. A wake-up that fails is tried again for one hour.
CHORE_LOST_MS: Final = 2 * 3600 * 1000


def start_generation(tx: Transaction, key: str, after: Generation = NO_ALARM) -> Generation:
    generation = Generation(max(tx.platform.now(), after + 1))
    tx.start_alarm(key, generation)
    return generation


def look_again(tx: Transaction, generation: Generation, stored: Generation) -> int | None:
    """For a loop that is not the stored one: when to see if it has become so, or None to end."""
    waited = tx.at - generation
    if stored > generation or waited >= WAIT_FOR_COMMIT_MS:
        return None
    return min(tx.at + max(waited, 1000), generation + WAIT_FOR_COMMIT_MS)
