"""From a move to the opponent's view, at 2,000 two-player tables with a move every 5 seconds.

python -m benchmarks.latency
"""

import asyncio
import gc
import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks import folder, load, servers
from benchmarks.folder import Seated
from benchmarks.matches import stretches
from zolik.local.address import allow_many_sockets

TABLES: Final = 2000
MOVES: Final = 20  # At each table: long enough for every table's alarm to wake meanwhile.
EVERY_SECONDS: Final = 5
TARGET_MS: Final = 50
TARGET_MB: Final = 500


async def measure(server: servers.Running, tables: Sequence[Seated]) -> None:
    async with load.joined(load.join(server.port, each) for each in tables) as games:
        gc.freeze()  # The generator's own pauses would count against the server.
        wall, cpu = time.perf_counter(), server.cpu_seconds
        waits = await load.play_paced(games, EVERY_SECONDS)
        share = (server.cpu_seconds - cpu) / (time.perf_counter() - wall)
    p50, p99 = (1000 * load.percentile(waits, percent) for percent in (50, 99))
    print(f"{TABLES} tables, a move every {EVERY_SECONDS} s at each, {len(waits)} moves")
    print(f"median {p50:.1f} ms, longest {1000 * max(waits):.0f} ms, {share:.0%} of a core")
    print(f"p99:    {p99:.1f} ms (the target is under {TARGET_MS})")
    print(f"memory: {server.peak_megabytes:.0f} MB at most (the target is under {TARGET_MB})")


def main() -> None:
    allow_many_sockets()
    matches = list(islice(stretches(MOVES), TABLES))
    with TemporaryDirectory() as data:
        with folder.opened(Path(data)) as (platform, _):
            tables = folder.seat(platform, matches)
        with servers.zolik(Path(data)) as server:
            asyncio.run(measure(server, tables))


if __name__ == "__main__":
    main()
