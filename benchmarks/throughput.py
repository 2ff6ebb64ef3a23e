"""Moves a second at 50 two-player tables, flat out, beside boardgame.io.

python -m benchmarks.throughput
"""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, Final

from benchmarks import folder, load, servers
from benchmarks.load import Game, Step
from benchmarks.matches import Stretch, stretches
from benchmarks.servers import Running

TABLES: Final = 50
MOVES: Final = 150  # At each table.
RUNS: Final = 5
TARGET: Final = 0.6

_PEER: Final = Path(__file__).with_name("peer") / "server.cjs"


@dataclass(frozen=True, slots=True)
class Run:
    per_second: float
    server_ms: float  # Of processor time, for a move.
    generator_ms: float
    update_bytes: float


async def flat_out(server: Running, joining: Sequence[Coroutine[Any, Any, Game]]) -> Run:
    async with load.joined(joining) as games:
        wall, theirs, ours = time.perf_counter(), server.cpu_seconds, time.process_time()
        await asyncio.gather(*(game.play() for game in games))
        sizes = [size for game in games for size in game.sizes]
        return Run(
            len(sizes) / (time.perf_counter() - wall),
            1000 * (server.cpu_seconds - theirs) / len(sizes),
            1000 * (time.process_time() - ours) / len(sizes),
            median(sizes),
        )


def run_zolik(data: Path, matches: Sequence[Stretch]) -> Run:
    with folder.opened(data) as (platform, _):
        tables = folder.seat(platform, matches)
    with servers.zolik(data) as server:
        return asyncio.run(flat_out(server, [load.join(server.port, each) for each in tables]))


def run_peer(*data: Path) -> Run:
    with servers.running("env", "NODE_ENV=production", "node", _PEER, *data) as server:
        joining = [_join_peer(server.port, f"match-{number}") for number in range(TABLES)]
        return asyncio.run(flat_out(server, joining))


async def _join_peer(port: int, match: str) -> Game:
    def event(*arguments: object) -> str:
        return "42/rummy," + json.dumps(arguments)

    sockets = []
    for seat in "01":
        socket = await load.dial(f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
        sockets.append(socket)
        await load.expect(socket, b'"sid"')
        await socket.send("40/rummy,")
        await load.expect(socket, b'"sid"')
        await socket.send(event("sync", match, seat, None, 2))
        await load.expect(socket, b'"sync"')
        for each in sockets:
            await load.expect(each, b'"matchData"')
    steps = []
    for number in range(MOVES):
        turn = number // 2 % 2
        payload = {"type": ("draw", "discard")[number % 2], "args": (), "playerID": str(turn)}
        text = event("update", {"type": "MAKE_MOVE", "payload": payload}, number, match, str(turn))
        steps.append(Step(turn, text, b'"_stateID":%d' % (number + 1)))
    return Game(sockets, steps)


def main() -> None:
    matches = list(islice(stretches(MOVES), TABLES))
    contenders: dict[str, Callable[[Path], Run]] = {
        "Žolík, synced to disk": lambda data: run_zolik(data, matches),
        "boardgame.io, FlatFile": run_peer,
        "boardgame.io, in memory": lambda data: run_peer(),
    }
    runs: dict[str, list[Run]] = {name: [] for name in contenders}
    for _ in range(RUNS):  # In turns, so that a busy moment of the machine slows all alike.
        for name, run in contenders.items():
            with TemporaryDirectory() as data:
                runs[name].append(run(Path(data)))
    print(f"{TABLES} tables flat out, {MOVES} moves each (the middle of {RUNS} runs)")
    print(f"{'':24}  moves/s  server's CPU  generator's CPU  update")
    middles = [sorted(each, key=lambda run: run.per_second)[RUNS // 2] for each in runs.values()]
    for name, middle in zip(runs, middles, strict=True):
        cpu = f"{middle.server_ms:9.2f} ms  {middle.generator_ms:12.2f} ms"
        print(f"{name:24}  {middle.per_second:7.0f}  {cpu}  {middle.update_bytes:4.0f} B")
    ours, flat_file, in_memory = (middle.per_second for middle in middles)
    print(f"ratio to FlatFile:  {ours / flat_file:.2f}")
    print(f"ratio to in memory: {ours / in_memory:.2f} (the target is at least {TARGET})")


if __name__ == "__main__":
    main()
