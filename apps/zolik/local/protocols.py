"""uvicorn's two protocols, with the deadlines and caps that it does not have."""

import asyncio
from typing import Any, Final, cast

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

REQUEST_SECONDS: Final = 30  # To send a request and take its answer.
UNREAD_SECONDS: Final = 30  # For which a socket may take none of what waits for it.
# Pings, pongs and pieces of a message, which no limit on requests sees.
MOST_BARE_FRAMES: Final = 1000
BARE_FRAMES_SECONDS: Final = 10
# In one turn of the event loop. asyncio's own 256 KB hold tens of thousands of frames.
_READ_BYTES: Final = 8192


class Crowd:
    """The open connections. When there are too many, the oldest that has no player in it goes."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._strangers: dict[asyncio.Transport, None] = {}  # In the order of their arrival.
        self._players: set[asyncio.Transport] = set()

    def enter(self, transport: asyncio.Transport) -> None:
        self._strangers[transport] = None
        if len(self._strangers) + len(self._players) > self._most:
            oldest = next(iter(self._strangers))
            self.leave(oldest)
            oldest.abort()

    def keep(self, transport: asyncio.Transport) -> None:
        if transport in self._strangers:
            del self._strangers[transport]
            self._players.add(transport)

    def leave(self, transport: asyncio.Transport) -> None:
        self._strangers.pop(transport, None)
        self._players.discard(transport)


class Http(H11Protocol):
    """The application's state holds the `crowd`."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        cast(Any, transport).max_size = _READ_BYTES
        self._time_up = self.loop.call_later(REQUEST_SECONDS, transport.abort)
        self.app_state["crowd"].enter(transport)

    def on_response_complete(self) -> None:
        self._time_up.cancel()
        self._time_up = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._time_up.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._time_up.cancel()
        self.app_state["crowd"].leave(self.transport)
        super().connection_lost(exc)


class Socket(WebSocketsSansIOProtocol):
    """It adds `keep` to its own state, for the gateway to call once it has a player."""

    _time_up: asyncio.TimerHandle | None = None
    _bare_frames, _counted_since = 0, 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        crowd = self.app_state["crowd"]
        self.app_state = self.app_state | {"keep": lambda: crowd.keep(self.transport)}
        # So that the deadline runs for any byte that the system will not take, the last ones too.
        self.transport.set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self.app_state["crowd"].leave(self.transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        self._time_up = self.loop.call_later(UNREAD_SECONDS, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._stop_waiting()
        super().resume_writing()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only when a second message waits: it costs two system calls."""
        is_alone = self.queue.empty() and not self.read_paused
        self.read_paused |= is_alone
        super().send_receive_event_to_app()
        self.read_paused &= not is_alone

    def handle_ping(self) -> None:
        if self._bears_another():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._bears_another():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._bears_another():
            super().handle_cont(event)

    def _bears_another(self) -> bool:
        if self.loop.time() > self._counted_since + BARE_FRAMES_SECONDS:
            self._bare_frames, self._counted_since = 0, self.loop.time()
        self._bare_frames += 1
        if self._bare_frames > MOST_BARE_FRAMES:
            self.transport.abort()
        return not self.transport.is_closing()

    def _stop_waiting(self) -> None:
        if self._time_up:
            self._time_up.cancel()
