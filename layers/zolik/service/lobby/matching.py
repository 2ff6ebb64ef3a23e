"""Choosing who in a queue sits with one of its players."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Final, TypeAlias

from zolik.protocol.ids import PlayerId
from zolik.service.lobby.waiting_lists import QueueEntry

Company: TypeAlias = tuple[QueueEntry, ...]

# Only groups whose members all block each other take this many comparisons. Giving up leaves the
# player waiting, and the next who joins looks afresh.
SPARE_STEPS: Final = 20_000
STEPS_AN_ENTRY: Final = 20


class Matcher:
    """Asking about a block costs reads, so it asks only at a full table, and once for a pair."""

    def __init__(self, seats: int, are_kept_apart: Callable[[PlayerId, PlayerId], bool]) -> None:
        self._seats = seats
        self._are_kept_apart = are_kept_apart
        self._apart: dict[tuple[PlayerId, PlayerId], bool] = {}
        self._steps_left = 0

    def table_for(self, entry: QueueEntry, waiting: Sequence[QueueEntry]) -> Company | None:
        """`entry`, and those who have waited longest and may all meet each other."""
        self._steps_left = SPARE_STEPS + STEPS_AN_ENTRY * len(waiting)
        return self._fill((entry,), waiting)

    def _fill(self, seated: Company, others: Sequence[QueueEntry]) -> Company | None:
        """Each of `others` may meet all of `seated` but perhaps the last."""
        self._steps_left -= len(others)
        fitting = [other for other in others if other.may_meet(seated[-1])]
        # Bots that meet only people pile up by the thousand, so each is tried with people alone.
        people = deque(other for other in fitting if other.owner is None)
        for at, other in enumerate(fitting):
            if self._steps_left < 0 or self._has_known_block(seated):
                return None
            if other.owner is None:
                people.popleft()
            company = (*seated, other)
            if self._has_known_block(company):
                continue
            if len(company) == self._seats:
                if not self._has_block(company):
                    return company
            elif table := self._fill(company, fitting[at + 1 :] if other.with_bots else people):
                return table
        return None

    def _has_known_block(self, company: Company) -> bool:
        return any(map(self._apart.get, _pairs(company)))

    def _has_block(self, company: Company) -> bool:
        for pair in _pairs(company):
            if pair not in self._apart:
                self._apart[pair] = self._are_kept_apart(*pair)
            if self._apart[pair]:
                return True
        return False


def _pairs(company: Company) -> Iterator[tuple[PlayerId, PlayerId]]:
    """The same two always come in the same order, that of the queue."""
    return combinations((entry.player for entry in company), 2)
