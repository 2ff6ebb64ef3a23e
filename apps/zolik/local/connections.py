"""The open sockets, as the service sees them.

The port's methods only take note. Nothing reaches a socket until the worker has synced the batch
and hands the notes to `deliver`.
"""

import asyncio
import time
from typing import Final, TypeAlias

# Text to send, or None to close.
Outgoing: TypeAlias = tuple[str, str | None]

# A client that is this far behind has stopped reading.
MOST_UNSENT: Final = 1024
MOST_UNSENT_CHARACTERS: Final = 1024 * 1024


class Outbox:
    def __init__(self) -> None:
        self.messages: asyncio.Queue[str | None] = asyncio.Queue()
        self.given_up = asyncio.Event()  # The connection is to be closed at once.
        self.heard_at = time.monotonic()  # Of the last message that came the other way.
        self._characters = 0

    def put(self, text: str | None) -> None:
        self._characters += len(text or "")
        if self.messages.qsize() >= MOST_UNSENT or self._characters > MOST_UNSENT_CHARACTERS:
            self.given_up.set()
        else:
            self.messages.put_nowait(text)

    async def take(self) -> str | None:
        text = await self.messages.get()
        self._characters -= len(text or "")
        return text


class LocalConnections:
    def __init__(self) -> None:
        self.open: dict[str, Outbox] = {}
        self._held: list[Outgoing] = []

    def push(self, connection: str, text: str) -> None:
        self._held.append((connection, text))

    def close(self, connection: str) -> None:
        self._held.append((connection, None))

    def is_alive(self, connection: str) -> bool:
        return connection in self.open

    def take_held(self) -> list[Outgoing]:
        held, self._held = self._held, []
        return held

    def deliver(self, held: list[Outgoing]) -> None:
        for connection, text in held:
            if outbox := self.open.get(connection):
                outbox.put(text)
