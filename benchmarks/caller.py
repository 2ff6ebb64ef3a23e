"""A connection that calls the handlers in this process."""

import json
from itertools import count
from typing import Any, Final

from zolik.handlers import sockets
from zolik.local.events import ConnectionEvents
from zolik.service.core.platform import Platform

_ADDRESS: Final = "192.0.2.1"


class Caller:
    def __init__(self, player: str, now: int, *, is_guest: bool = False) -> None:
        admitted = {"player": player} | ({"guest_from": _ADDRESS} if is_guest else {})
        self.events = ConnectionEvents(player, now, _ADDRESS, "example.org", admitted)
        self._ids = count()

    def exchange(self, platform: Platform, action: str, **fields: object) -> str:
        text = json.dumps({"action": action, "id": str(next(self._ids)), **fields})
        reply: str = sockets.handle(platform, self.events.message(text, platform.now()))["body"]
        if not reply.startswith('{"type":"ok"'):
            raise RuntimeError(f"{action} was refused: {reply[:200]}")
        return reply

    def ask(self, platform: Platform, action: str, **fields: object) -> dict[str, Any]:
        reply: dict[str, Any] = json.loads(self.exchange(platform, action, **fields))
        return reply
