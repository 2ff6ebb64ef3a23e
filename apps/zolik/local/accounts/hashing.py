"""Taking turns at hashing passwords, which is slow on purpose."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Final, TypeVar

from zolik.local.accounts.errors import AuthError

ResultT = TypeVar("ResultT")

THREADS: Final = 2
MOST_WAITING: Final = 32  # From one network.


class Hashing:
    """A network has one job in the pool at a time, so others wait for one hash, not for all."""

    def __init__(self, pool: Executor) -> None:
        self._pool = pool
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[str] = Counter()

    async def run(self, network: str | None, work: Callable[[], ResultT]) -> ResultT:
        loop = asyncio.get_running_loop()
        if network is None:
            return await loop.run_in_executor(self._pool, work)
        if self._waiting[network] >= MOST_WAITING:
            raise AuthError("TooManyRequestsException", "Too many requests at once.", 2000)
        self._waiting[network] += 1
        try:
            async with self._turns[network]:
                return await loop.run_in_executor(self._pool, work)
        finally:
            self._waiting[network] -= 1
            if not self._waiting[network]:
                del self._waiting[network], self._turns[network]
