"""The socket: it admits, routes and closes as API Gateway does, and calls the same handlers."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final

from anyio import CapacityLimiter, to_process
from starlette.datastructures import QueryParams
from starlette.responses import JSONResponse
from starlette.websockets import WebSocket, WebSocketDisconnect

from zolik.handlers import authorizer, sockets
from zolik.local.connections import LocalConnections, Outbox
from zolik.local.events import ConnectionEvents
from zolik.local.occupancy import Occupancy
from zolik.local.worker import Worker
from zolik.protocol.replies import Reply
from zolik.service.core.addresses import network_of
from zolik.service.core.feature import LongWork
from zolik.service.core.platform import Identity, Platform
from zolik.service.core.store import StoreError

NORMAL: Final = 1000
GOING_AWAY: Final = 1001
UNSUPPORTED_DATA: Final = 1003
_CLOSING_SECONDS: Final = 2


@dataclass
class Gateway:
    platform: Platform
    identity: Identity
    connections: LocalConnections
    worker: Worker
    idle_seconds: float = 10 * 60
    longest_seconds: float = 2 * 3600
    _last_opened: int = 0
    _occupancy: Occupancy = field(default_factory=Occupancy)
    _one_process: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(1))

    async def serve(self, socket: WebSocket) -> None:
        address = socket.client.host if socket.client else "0.0.0.0"
        network = network_of(address, loopback_exempt=self.platform.loopback_exempt)
        if self._occupancy.is_full(network):
            message = "Too many connections from this address"
            await socket.send_denial_response(JSONResponse({"message": message}, 429))
            return
        with self._occupancy.of_network(network):
            await self._serve(socket, address)

    async def _serve(self, socket: WebSocket, address: str) -> None:
        # No two connections open at one time, so that one of them is always the later.
        self._last_opened = max(self.platform.now(), self._last_opened + 1)
        domain = socket.headers.get("host", "")
        events = ConnectionEvents(secrets.token_urlsafe(12), self._last_opened, address, domain)
        if refusal := await self._refusal(events, socket.query_params):
            await socket.send_denial_response(refusal)
            return
        await socket.accept()
        outbox = self.connections.open[events.id] = Outbox()
        code = GOING_AWAY
        try:
            with self._occupancy.of_player(events.player, outbox):
                code = await self._converse(socket, events, outbox)
        finally:
            self.connections.open.pop(events.id, None)
            await self._invoke(events.disconnect(code, self.platform.now()))
        with suppress(RuntimeError, WebSocketDisconnect, TimeoutError):  # Already closed, or deaf.
            await asyncio.wait_for(socket.close(code), _CLOSING_SECONDS)

    async def _refusal(self, events: ConnectionEvents, query: QueryParams) -> JSONResponse | None:
        if not (token := query.get("token")):
            return JSONResponse({"message": "Unauthorized"}, 401)
        event = events.authorize(token, explain=query.get("explain", ""))
        store, monitor = self.platform.store, self.platform.monitor
        try:
            verdict = await self.worker.run(
                partial(authorizer.authorize, self.identity, store, monitor, event)
            )
        except StoreError:
            return JSONResponse({"message": "Internal server error"}, 500)
        if not events.admit(verdict):
            return JSONResponse({"message": "Forbidden"}, 403)
        status = (await self._invoke(events.connect(token)))["statusCode"]
        return None if status == 200 else JSONResponse({"message": "Refused"}, status)

    async def _converse(self, socket: WebSocket, events: ConnectionEvents, outbox: Outbox) -> int:
        """Read and write until either side ends it. Returns the close code."""
        tasks: list[asyncio.Task[Any]] = [
            asyncio.create_task(self._read(socket, events, outbox)),
            asyncio.create_task(_write(socket, outbox)),
            asyncio.create_task(self._until_idle(outbox)),
        ]
        given_up = asyncio.create_task(outbox.given_up.wait())
        try:
            await asyncio.wait(
                [*tasks, given_up],
                timeout=self.longest_seconds,
                return_when=asyncio.FIRST_COMPLETED,
            )
            return next((task.result() for task in tasks if task.done()), GOING_AWAY)
        finally:
            for task in (*tasks, given_up):
                task.cancel()

    async def _until_idle(self, outbox: Outbox) -> int:
        while True:
            left = outbox.heard_at + self.idle_seconds - time.monotonic()
            if left <= 0:
                return GOING_AWAY
            await asyncio.sleep(left)

    async def _read(self, socket: WebSocket, events: ConnectionEvents, outbox: Outbox) -> int:
        # One request at a time: a client that floods waits its turn behind everyone else.
        while True:
            message = await socket.receive()
            outbox.heard_at = time.monotonic()
            if message["type"] == "websocket.disconnect":
                del self.connections.open[events.id]  # At once: the queue may be asking right now.
                return int(message.get("code", NORMAL))
            if message.get("text") is None:
                return UNSUPPORTED_DATA
            event = events.message(message["text"], self.platform.now())
            if event["requestContext"]["routeKey"] == "hello" and hasattr(socket.state, "keep"):
                socket.state.keep()
            response = await self._invoke(event)
            self.connections.deliver([(events.id, response["body"])])

    async def _invoke(self, event: sockets.Event) -> sockets.Response:
        handle = partial(sockets.handle, self.platform, event, leaves_long_work=True)
        try:
            response = await self.worker.run(handle)
        except StoreError:  # The handler's writes did not reach the disk.
            return sockets.failure(event)
        return await self._work_apart(response["work"], event) if "work" in response else response

    async def _work_apart(self, work: LongWork[Reply], event: sockets.Event) -> sockets.Response:
        """In one other process: a thread would take the interpreter's lock from the tables."""
        try:
            return sockets.responding(await to_process.run_sync(work, limiter=self._one_process))
        except Exception as error:
            self.platform.monitor.fault("request_failed", error)
            return sockets.failure(event)


async def _write(socket: WebSocket, outbox: Outbox) -> int:
    with suppress(RuntimeError, WebSocketDisconnect):
        while (text := await outbox.take()) is not None:
            await socket.send_text(text)
    return NORMAL
