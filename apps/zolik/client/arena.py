"""Strategies against each other with no server, on every core.

Invariant: a match follows from its number, the seed and the players alone. It starts from files
that are run afresh and a seeded `random`, so the process that plays it makes no difference.
"""

import hashlib
import json
import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Final

from zolik.client.errors import ClientError
from zolik.client.offline import file_of
from zolik.client.players import level_of, load_player
from zolik.client.shapes import Json
from zolik.client.strategies import Failure, Seat
from zolik.client.views import offline_view
from zolik.opponents import levels
from zolik.opponents.contest import Seating, seatings, secret_of
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.scoring import places_of
from zolik.rules.view import view_of

_MOST_WORKERS: Final = 61  # Windows can wait for no more.

_loaded = cache(load_player)


@dataclass(frozen=True, slots=True)
class Result:
    """Of one player in one match."""

    won: bool
    penalty: int
    deals: int
    failed_turns: int
    failures: tuple[Failure, ...]  # The first of each kind.


@dataclass(frozen=True, slots=True)
class Contest:
    players: tuple[str, ...]
    rules: Rules
    seed: str
    folder: Path | None = None  # For the matches' files.


def results(
    contest: Contest, matches: int, jobs: int | None
) -> Generator[list[Result], None, None]:
    """For each match in order, a result for each player in the order given."""
    workers = min(jobs or _cores(), matches, _MOST_WORKERS)
    # The workers inherit this. Without it a set of cards has another order in each process.
    os.environ["PYTHONHASHSEED"] = "0"
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
    before = set(multiprocessing.active_children())
    try:
        order = seatings(len(contest.players), matches)
        with _deaf_to_ctrl_c():
            played = pool.map(
                partial(play, contest), range(matches), order, chunksize=1 + matches // 2000
            )
        yield from played
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - before:
            worker.kill()  # It may be in a strategy that never returns.
        if isinstance(error, BrokenProcessPool):
            raise ClientError("A strategy ended its process, or ran out of memory.") from None
        raise
    finally:
        pool.shutdown()


def play(contest: Contest, number: int, seating: Seating) -> list[Result]:
    players = [contest.players[index] for index in seating.players]
    names, by_level = [Path(player).name for player in players], list(map(level_of, players))
    counts: Counter[int] = Counter()
    failures: list[dict[str, Failure]] = [{} for _ in players]

    def note(failure: Failure) -> None:
        counts[failure.view["seat"]] += 1
        failures[failure.view["seat"]].setdefault(failure.kind, failure)

    seats = [Seat(_loaded(player, keep_first_run=False), note) for player in players]
    randoms = [random.Random(f"{contest.seed}:{seating.n}:{at}") for at in range(len(players))]
    random.seed(f"{contest.seed}:{number}")
    match = Match.start(len(players), contest.rules, secret_of(contest.seed, seating.n))
    while not match.is_over:
        at = match.position.turn
        if level := by_level[at]:
            move = levels.choose(level, view_of(match, at), randoms[at])
        else:
            move = seats[at].move(offline_view(match, f"arena-{number + 1}", names))
        match = match.after(at, move)
    if contest.folder:
        _save(file_of(match, f"arena-{number + 1}", names), contest.folder, number + 1)
    places = places_of(match.totals)
    return [
        Result(places[at] == 1, match.totals[at], match.deal, counts[at], (*failures[at].values(),))
        for at in map(seating.players.index, range(len(players)))
    ]


def _save(file: Json, folder: Path, number: int) -> None:
    """The name holds a digest, so that another contest's files are never overwritten."""
    data = json.dumps(file).encode()
    try:
        (folder / f"{number:04}-{hashlib.sha256(data).hexdigest()[:8]}.json").write_bytes(data)
    except OSError as error:
        raise ClientError(f"A match cannot be saved in {folder}: {error.strerror}.") from None


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers that start now inherit it, and so print no traceback from amid their imports."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    os.dup2(2, 1)  # What a strategy prints must not spoil the results on standard output.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
