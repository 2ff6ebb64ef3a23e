"""How long other tables wait beside three experts, or beside a client that has stopped reading.

python -m benchmarks.neighbours
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, TypeAlias

from websockets.asyncio.client import ClientConnection

from benchmarks import folder, load, servers
from benchmarks.folder import Seated
from benchmarks.matches import stretches
from zolik.client import computer_move
from zolik.service.core.request_meter import BURST

TABLES: Final = 20
MOVES: Final = 100
EVERY_SECONDS: Final = 0.2
TARGET_MS: Final = 500

Neighbour: TypeAlias = Callable[[ClientConnection, str], Awaitable[None]]


async def nobody(socket: ClientConnection, finished: str) -> None:
    await asyncio.Future()


async def three_experts(socket: ClientConnection, finished: str) -> None:
    """Practises flat out."""
    while True:
        view = (await load.ask(socket, "practice", seats=4, level="expert"))["view"]
        while view["status"] != "finished":
            here = {"table": view["table"], "version": view["version"]}
            view = (await load.ask(socket, "move", **here, move=computer_move(view)))["view"]


async def deaf(socket: ClientConnection, finished: str) -> None:
    """Asks for the largest reply there is, as often as it may, and reads none."""
    socket.transport.pause_reading()
    for number in count():
        await socket.send(json.dumps({"action": "get_match", "id": str(number), "table": finished}))
        if number >= BURST:
            await asyncio.sleep(0.4)


async def beside(neighbour: Neighbour, port: int, own: Seated, others: Sequence[Seated]) -> float:
    async with (
        load.joined(load.join(port, each) for each in others) as games,
        load.joined([load.join(port, own)]) as (game,),
    ):
        await load.ask(game.sockets[0], "resign", table=own.table)
        disturbing = asyncio.ensure_future(neighbour(game.sockets[0], own.table))
        waits = await load.play_paced(games, EVERY_SECONDS)
        if disturbing.done():
            disturbing.result()
        disturbing.cancel()
    return max(waits)


def main() -> None:
    matches = list(islice(stretches(MOVES), TABLES))
    longest = max(matches, key=lambda stretch: stretch.start.moves_played)
    print(f"The longest wait at {TABLES} other tables (the target is under {TARGET_MS} ms)")
    for neighbour in (nobody, three_experts, deaf):
        with TemporaryDirectory() as data:
            with folder.opened(Path(data)) as (platform, _):
                own, *others = folder.seat(platform, [longest, *matches])
            with servers.zolik(Path(data)) as server:
                wait = asyncio.run(beside(neighbour, server.port, own, others))
        print(f"{neighbour.__name__.replace('_', ' '):14}{1000 * wait:5.0f} ms")


if __name__ == "__main__":
    main()
