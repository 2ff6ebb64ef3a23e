"""A move, the lobby, a history page and the leaderboard, with ten times as much stored.

python -m benchmarks.growth
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks import folder
from benchmarks.caller import Caller
from benchmarks.matches import Stretch, stretches
from zolik.local.database import Database
from zolik.protocol.ids import PlayerId, TableId
from zolik.service.core.platform import Platform
from zolik.service.core.player import ESTABLISHED_FROM, Player
from zolik.service.core.record_cache import RecordCache
from zolik.service.core.request_meter import RequestMeter
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tables import storage
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table

SIZES: Final = (1_000, 10_000)  # Finished matches, and as many players.
REGULAR_PLAYS_EVERY: Final = 50
ROUNDS: Final = 300
TARGET: Final = 1.2


@dataclass(frozen=True, slots=True)
class Site:
    platform: Platform
    database: Database
    callers: tuple[Caller, ...]  # By seat. The first is a regular, with a long history.


def player_id(number: int) -> PlayerId:
    return PlayerId(f"player-{number}")


def store_match(number: int, stretch: Stretch, tx: Transaction) -> None:
    player, opponent = player_id(number), player_id(max(0, number - 1))
    tx.put(Player(player, player, rated_matches=ESTABLISHED_FROM))
    if number:
        seats = Seat(player_id(0) if number % REGULAR_PLAYS_EVERY == 0 else opponent), Seat(player)
        table = Table(TableId(tx.platform.token(10)), "rated", seats, stretch.start, tx.at, tx.at)
        storage.save(tx, table.after_leaving(number % 2))


def build(stack: ExitStack, size: int, finished: Stretch, live: Stretch) -> Site:
    data = Path(stack.enter_context(TemporaryDirectory()))
    platform, database = stack.enter_context(folder.opened(data))
    for number in range(size + 1):
        transact(platform, platform.now(), partial(store_match, number, finished))
    seats = Seat(player_id(0)), Seat(player_id(1))
    rules = replace(live.start.rules, step_seconds=600)  # The other folder is still to be filled.
    table = Table(
        TableId("live"), "rated", seats, replace(live.start, rules=rules), 0, platform.now()
    )
    transact(platform, platform.now(), lambda tx: storage.save(tx, table))
    database.sync()
    callers = tuple(Caller(f"player-{seat}", platform.now()) for seat in range(2))
    for caller in callers:
        caller.ask(platform, "hello")
    return Site(platform, database, callers)


def one_round(site: Site, live: Stretch, number: int) -> Iterator[tuple[str, float]]:
    played, regular = live.moves[number], site.callers[0]
    move = {"table": "live", "version": number + 1, "move": asdict(played.move)}
    requests: dict[str, tuple[Caller, dict[str, dict[str, object]]]] = {
        "a move": (site.callers[played.seat], {"move": move}),
        "the lobby": (regular, {"get_lobby": {}, "list_tournaments": {}}),
        "a history page": (regular, {"get_history": {}}),
        "the leaderboard": (regular, {"get_leaderboard": {}}),
    }
    for name, (caller, actions) in requests.items():
        # Nothing is remembered, as when everybody asks for something else.
        platform = replace(site.platform, request_meter=RequestMeter(), record_cache=RecordCache())
        start = time.perf_counter()
        for action, fields in actions.items():
            caller.exchange(platform, action, **fields)
        site.database.sync()
        yield name, time.perf_counter() - start


def main() -> None:
    live, finished = islice(stretches(ROUNDS), 2)
    times: dict[str, tuple[list[float], ...]] = defaultdict(lambda: ([], []))
    with ExitStack() as stack:
        sites = [build(stack, size, finished, live) for size in SIZES]
        for number in range(ROUNDS):  # In turns, so that a busy moment slows both alike.
            for at in (0, 1) if number % 2 else (1, 0):
                for name, seconds in one_round(sites[at], live, number):
                    times[name][at].append(seconds)
    print(f"Medians of {ROUNDS}, with {SIZES[0]:,} and {SIZES[1]:,} matches and players")
    for name, both in times.items():
        small, large = (1000 * median(each) for each in both)
        ratio = f"ratio {large / small:.2f} (the target is at most {TARGET})"
        print(f"{name:16}{small:6.2f} ms {large:6.2f} ms  {ratio}")


if __name__ == "__main__":
    main()
