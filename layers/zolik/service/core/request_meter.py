"""Counting requests in this process's memory, where it costs nothing."""

from dataclasses import dataclass, field
from typing import Final, Literal

# Twice the 120 a minute that clients are promised, so that no burst of them is ever refused.
BURST: Final = 240
PER_SECOND: Final = 3
# A client that waits when told to is never refused this often.
REFUSALS_BORNE: Final = 120
_MOST_REMEMBERED: Final = 20_000


@dataclass(slots=True)
class _Bucket:
    at: int
    requests: float = BURST
    refusals: float = REFUSALS_BORNE


@dataclass(slots=True)
class RequestMeter:
    _buckets: dict[str, _Bucket] = field(default_factory=dict)  # The least lately used first.

    def count(
        self, player: str, at: int, weight: float = 1
    ) -> Literal["within", "over", "flooding"]:
        bucket = self._buckets[player] = self._buckets.pop(player, _Bucket(at))
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        seconds, bucket.at = max(0, at - bucket.at) / 1000, max(at, bucket.at)
        bucket.requests = min(BURST, bucket.requests + seconds * PER_SECOND)
        bucket.refusals = min(REFUSALS_BORNE, bucket.refusals + seconds * PER_SECOND)
        if bucket.requests >= weight:
            bucket.requests -= weight
            return "within"
        if bucket.refusals >= 1:
            bucket.refusals -= 1
            return "over"
        return "flooding"
