"""A move, and each page that reads what piles up, with ten times as much stored.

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
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks import folder
from benchmarks.caller import Caller
from benchmarks.matches import Stretch, stretches
from zolik.local.database import Database
from zolik.protocol.ids import PlayerId, RoomId, TableId
from zolik.service.activity import counts
from zolik.service.activity.live_tables import live_tables
from zolik.service.core.guests import DAY_MS
from zolik.service.core.platform import Platform
from zolik.service.core.player import ESTABLISHED_FROM, Player
from zolik.service.core.record_cache import RecordCache
from zolik.service.core.request_meter import RequestMeter
from zolik.service.core.transaction import Transaction, transact
from zolik.service.daily.days import Day, Leader, day_at, find_day
from zolik.service.tables import storage
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table
from zolik.service.talk import lines

SIZES: Final = (1_000, 10_000)  # Finished matches, and as many players.
REGULAR_PLAYS_EVERY: Final = 25  # So that a page of their history is full at both sizes.
ROUNDS: Final = 300
TARGET: Final = 1.2


@dataclass(frozen=True, slots=True)
class Site:
    platform: Platform
    database: Database
    callers: tuple[Caller, ...]  # By seat. The first is a regular, with a long history.
    room: RoomId


def player_id(number: int) -> PlayerId:
    return PlayerId(f"player-{number}")


def store_match(number: int, stretch: Stretch, room: RoomId, tx: Transaction) -> None:
    player, opponent = player_id(number), player_id(max(0, number - 1))
    tx.put(Player(player, player, rated_matches=ESTABLISHED_FROM))
    if number:
        seats = Seat(player_id(0) if number % REGULAR_PLAYS_EVERY == 0 else opponent), Seat(player)
        table = Table(TableId(tx.platform.token(10)), "rated", seats, stretch.start, tx.at, tx.at)
        in_room = room if number % REGULAR_PLAYS_EVERY == 0 else None
        storage.save(tx, replace(table, room=in_room).after_leaving(number % 2))


def store_the_rest(number: int, room: RoomId, tx: Transaction) -> None:
    """For each player a line in the room, and a result in the daily deal."""
    random, today = Random(number), day_at(tx.at)
    place = lines.Place(room, None)
    lines.store(
        tx,
        lines.Line(lines.line_id(tx.at, str(number)), tx.at, player_id(0), place, "x" * 40, None),
    )
    result = Leader(player_id(number), round(random.gauss(-60, 130)), streak=1)
    day = find_day(tx, today) or Day(today, bytes(32), expert=0)
    tx.put(day.with_result(result, is_listed=True))


def store_a_visit(number: int, tx: Transaction) -> None:
    days_away = 1 + int(Random(number).expovariate(1 / 3))
    counts.count_visitor(tx, days_away=days_away, is_new=number % 7 == 0, is_second_visit=False)


def build(stack: ExitStack, size: int, finished: Stretch, live: Stretch) -> Site:
    data = Path(stack.enter_context(TemporaryDirectory()))
    platform, database = stack.enter_context(folder.opened(data))
    now = platform.now()
    transact(platform, now, partial(store_match, 0, finished, RoomId("")))
    room = Caller(player_id(0), now).ask(platform, "create_room", name="Room")["room"]["id"]
    for number in range(1, size + 1):
        transact(platform, platform.now(), partial(store_match, number, finished, room))
        transact(platform, platform.now(), partial(store_the_rest, number, room))
        for days_ago in range(number % 7, counts.LONGEST_DAYS, 7):  # Each comes once a week.
            transact(platform, now - days_ago * DAY_MS, partial(store_a_visit, number + days_ago))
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
    return Site(platform, database, callers, room)


def one_round(site: Site, live: Stretch, number: int) -> Iterator[tuple[str, float]]:
    played, regular = live.moves[number], site.callers[0]
    move = {"table": "live", "version": number + 1, "move": asdict(played.move)}
    room: dict[str, object] = {"room": site.room}
    requests: dict[str, tuple[Caller, dict[str, dict[str, object]]]] = {
        "a move": (site.callers[played.seat], {"move": move}),
        "the lobby": (regular, {"get_lobby": {}, "list_tournaments": {}}),
        "a history page": (regular, {"get_history": {}}),
        "the leaderboard": (regular, {"get_leaderboard": {}}),
        "a room": (regular, {"get_room": room, "get_room_matches": room}),
        "its talk": (regular, {"get_talk": room}),
        "the daily standings": (regular, {"get_daily": {}}),
    }
    for name, (caller, actions) in requests.items():
        # Nothing is remembered, as when everybody asks for something else.
        platform = replace(site.platform, request_meter=RequestMeter(), record_cache=RecordCache())
        start = time.perf_counter()
        for action, fields in actions.items():
            caller.exchange(platform, action, **fields)
        site.database.sync()
        yield name, time.perf_counter() - start
    tx = Transaction(replace(site.platform, record_cache=RecordCache()), site.platform.now())
    start = time.perf_counter()
    counts.stretches(tx, (1, 7, 30))
    live_tables(tx)
    yield "the operator's counts", time.perf_counter() - start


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
        print(f"{name:22}{small:6.2f} ms {large:6.2f} ms  {ratio}")


if __name__ == "__main__":
    main()
