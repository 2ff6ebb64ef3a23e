"""What an alarm's key stands for: a table's clock, a tournament, or an account's erasure."""

from zolik.service.accounts import erasure
from zolik.service.core.platform import Platform
from zolik.service.tables import clock
from zolik.service.tournaments import director
from zolik.service.tournaments.tournament import ALARM as TOURNAMENT


def wake(platform: Platform, key: str, generation: int) -> int | None:
    """Do what is due. Returns when to look again, or None to end the loop."""
    if key.startswith(TOURNAMENT):
        return director.wake(platform, key.removeprefix(TOURNAMENT), generation)
    if key.startswith(erasure.ALARM):
        return erasure.wake(platform, key.removeprefix(erasure.ALARM), generation)
    return clock.wake(platform, key, generation)


def hand_over(platform: Platform, key: str, generation: int) -> None:
    """Start a successor to a loop that has run long. An erasure never does."""
    if key.startswith(TOURNAMENT):
        director.hand_over(platform, key.removeprefix(TOURNAMENT), generation)
    elif not key.startswith(erasure.ALARM):
        clock.hand_over(platform, key, generation)


def extend(platform: Platform, key: str, by_ms: int) -> None:
    """Give back the time for which the server was down."""
    if key.startswith(TOURNAMENT):
        director.extend(platform, key.removeprefix(TOURNAMENT), by_ms)
    elif not key.startswith(erasure.ALARM):
        clock.extend(platform, key, by_ms)
