"""The load generator, one for every server. It sends prepared text and parses no answer."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from typing import Any, Final

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.folder import Seated
from benchmarks.matches import move_request

_AT_ONCE: Final = 50  # Handshakes.


class Unexpected(Exception):
    """The server said something else than that the move was played."""


@dataclass(frozen=True, slots=True)
class Step:
    seat: int
    text: str
    proof: bytes  # What each seat's next message holds if the move was played.


@dataclass
class Game:
    sockets: Sequence[ClientConnection]
    steps: Sequence[Step]
    # For each move that was played, the seconds until the opponent had it, and the bytes.
    waits: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)

    async def play(self, first_at: float = 0, every: float | None = None) -> None:
        """Flat out, or by a timetable. By that, a move sent late counts as a move answered late."""
        for number, step in enumerate(self.steps):
            start = time.perf_counter()
            if every is not None:
                start = first_at + number * every
                await asyncio.sleep(start - time.perf_counter())
            await self.sockets[step.seat].send(step.text)
            told = await expect(self.sockets[1 - step.seat], step.proof)
            waited = time.perf_counter() - start
            await expect(self.sockets[step.seat], step.proof)
            self.waits.append(waited)
            self.sizes.append(len(told))


async def expect(socket: ClientConnection, proof: bytes) -> bytes:
    while (message := await socket.recv(decode=False)) == b"2":  # Socket.IO's ping.
        await socket.send("3")
    if proof not in message:
        raise Unexpected(message[:200])
    return message


async def dial(url: str, **options: Any) -> ClientConnection:
    return await connect(
        url, proxy=None, compression=None, ping_interval=None, open_timeout=60, **options
    )


async def ask(socket: ClientConnection, action: str, **fields: object) -> dict[str, Any]:
    await socket.send(json.dumps({"action": action, "id": str(time.time_ns()), **fields}))
    reply: dict[str, Any] = json.loads(await socket.recv())
    if reply["type"] != "ok":
        raise Unexpected(reply)
    return reply


async def join(port: int, seated: Seated) -> Game:
    """Connect both seats, and go on from wherever in its stretch the table stands."""
    sockets = [await dial(f"ws://127.0.0.1:{port}/ws?token={token}") for token in seated.tokens]
    for socket in sockets:
        await ask(socket, "hello")
    view = (await ask(sockets[0], "sync", table=seated.table))["view"]
    played = view["recent"][-1]["n"] if view["recent"] else 0
    moves = [move for move in seated.stretch.moves if move.n > played]
    steps = [
        Step(move.seat, move_request(seated.table, version, move), b'"version":%d,' % (version + 1))
        for version, move in enumerate(moves, view["version"])
    ]
    return Game(sockets, steps)


@asynccontextmanager
async def joined(joining: Iterable[Coroutine[Any, Any, Game]]) -> AsyncIterator[list[Game]]:
    room = asyncio.Semaphore(_AT_ONCE)

    async def in_turn(game: Coroutine[Any, Any, Game]) -> Game:
        async with room:
            return await game

    games = await asyncio.gather(*map(in_turn, joining))
    try:
        yield games
    finally:
        for game in games:
            for socket in game.sockets:
                socket.transport.abort()


async def play_paced(games: Sequence[Game], every: float) -> list[float]:
    """A move at each table every so many seconds, each table in a phase of its own."""
    random, now = Random(0), time.perf_counter()
    await asyncio.gather(
        *(game.play(now + 0.2 + random.uniform(0, every), every) for game in games)
    )
    return [wait for game in games for wait in game.waits]


def percentile(values: Sequence[float], percent: int) -> float:
    return quantiles(values, n=100, method="inclusive")[percent - 1]
