"""Counting requests in this process's memory, where it costs nothing."""

from dataclasses import dataclass, field
from typing import Final, Literal

# Twice the 120 a minute that clients are promised, so that no burst of them is ever refused.
BURST: Final = 240
PER_SECOND: Final = 3
# A client that waits when told to is never refused this often.
REFUSALS_BORNE: Final = 120
PAID_AT_ONCE: Final = 100  # Toward the day's requests, which takes a write.
_OVERTAKEN_MS: Final = (
    30_000  # No request arrives later than this after one that was sent after it.
)
_MOST_REMEMBERED: Final = 20_000


@dataclass(slots=True)
class _Bucket:
    at: int
    requests: float = BURST
    refusals: float = REFUSALS_BORNE
    unpaid: int = 0
    shut_until: int = 0


@dataclass(slots=True)
class RequestMeter:
    _buckets: dict[str, _Bucket] = field(default_factory=dict)  # The least lately used first.

    def count(
        self, player: str, at: int, weight: float = 1
    ) -> Literal["within", "over", "flooding"]:
        bucket = self._bucket(player, at)
        if at < bucket.at - _OVERTAKEN_MS:  # The clock has been set back.
            bucket.at = at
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

    def owe(self, payer: str, at: int) -> int:
        """Note one more request. Gives how many are to be paid for now."""
        bucket = self._bucket(payer, at)
        due, bucket.unpaid = divmod(bucket.unpaid + 1, PAID_AT_ONCE)
        return due * PAID_AT_ONCE

    def shut(self, payer: str, at: int, *, until: int) -> None:
        self._bucket(payer, at).shut_until = until

    def shut_until(self, payer: str) -> int:
        return self._buckets[payer].shut_until if payer in self._buckets else 0

    def _bucket(self, who: str, at: int) -> _Bucket:
        bucket = self._buckets[who] = self._buckets.pop(who, _Bucket(at))
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return bucket
