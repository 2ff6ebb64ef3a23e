"""A connection that calls the handlers in this process."""

import json
from itertools import count
from typing import Any

from zolik.handlers import sockets
from zolik.local.events import ConnectionEvents
from zolik.service.core.platform import Platform


class Caller:
    def __init__(self, player: str, now: int) -> None:
        self.events = ConnectionEvents(player, now, "192.0.2.1", "example.org", {"player": player})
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
