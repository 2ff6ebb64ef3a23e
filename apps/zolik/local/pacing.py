"""Spacing out one network's HTTP requests and handshakes, so that others get their turn."""

import asyncio
import time
from typing import Final

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from zolik.service.core.addresses import network_of

PER_SECOND: Final = 100
AT_ONCE: Final = 200  # A first visit takes about 30.
LONGEST_WAIT_SECONDS: Final = 10
_MOST_REMEMBERED: Final = 20_000


class Pacing:
    def __init__(self, app: ASGIApp, *, loopback_exempt: bool) -> None:
        self._app = app
        self._loopback_exempt = loopback_exempt
        self._next_turns: dict[str, float] = {}  # The least lately seen first.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        host = (scope.get("client") or ("",))[0]
        network = host and network_of(host, loopback_exempt=self._loopback_exempt)
        wait = self._wait_for(network) if network else 0
        if wait > LONGEST_WAIT_SECONDS:
            headers = {"Retry-After": str(LONGEST_WAIT_SECONDS)}
            refusal = PlainTextResponse("Too many requests from this address.", 429, headers)
            await refusal(scope, receive, send)
            return
        if wait > 0:
            await asyncio.sleep(wait)
        await self._app(scope, receive, send)

    def _wait_for(self, network: str) -> float:
        now = time.monotonic()
        earliest = now - AT_ONCE / PER_SECOND
        turn = max(self._next_turns.pop(network, earliest), earliest)
        self._next_turns[network] = turn + (turn - now <= LONGEST_WAIT_SECONDS) / PER_SECOND
        if len(self._next_turns) > _MOST_REMEMBERED:
            del self._next_turns[next(iter(self._next_turns))]
        return turn - now
