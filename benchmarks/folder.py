"""A data folder in which bots already sit at rated tables, made through the service."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.matches import Stretch
from zolik.handlers.monitor import PowertoolsMonitor
from zolik.local.alarm import LocalAlarm
from zolik.local.connections import LocalConnections
from zolik.local.database import Database
from zolik.local.store import SqliteStore
from zolik.protocol.ids import PlayerId, TableId
from zolik.service.accounts.access import bot_token, digest
from zolik.service.app import FEATURES
from zolik.service.core.platform import Platform, wall_clock
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tables import storage
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table


@dataclass(frozen=True, slots=True)
class Seated:
    table: str
    tokens: tuple[str, ...]  # By seat.
    stretch: Stretch


class NoSignIns:
    def delete(self, player: str) -> None:
        raise NotImplementedError("a benchmark deletes no account")

    def end_all(self, player: str) -> int:
        raise NotImplementedError("a benchmark signs nobody out")


@contextmanager
def opened(folder: Path) -> Iterator[tuple[Platform, Database]]:
    """The local ports on a folder that no server is using."""
    folder.mkdir(exist_ok=True)
    with closing(Database(folder / "games.sqlite")) as database:
        store, alarm = SqliteStore(database), LocalAlarm(database, wall_clock)
        monitor = PowertoolsMonitor("benchmark", metrics=False, level="WARNING")
        ports = store, LocalConnections(), alarm, monitor
        yield Platform(*ports, 2, NoSignIns(), random=Random(), features=FEATURES), database
        database.sync()


def add_bot(tx: Transaction, table: TableId | None = None) -> tuple[PlayerId, str]:
    """Its id and its token. Unlike a person, a bot needs no password hashed."""
    bot = PlayerId(tx.platform.token(10))
    token = bot_token(bot, tx.platform.token(32))
    name, owner = f"Bot {bot[:8]}", PlayerId(f"owner-{bot}")
    tx.put(Player(bot, name, "bot", table=table, owner=owner, token=digest(token)))
    return bot, token


def seat(platform: Platform, stretches: Iterable[Stretch]) -> list[Seated]:
    def decide(stretch: Stretch, tx: Transaction) -> Seated:
        table = TableId(platform.token(10))
        bots, tokens = zip(add_bot(tx, table), add_bot(tx, table), strict=True)
        seats = tuple(Seat(PlayerId(bot)) for bot in bots)
        storage.save(tx, Table(table, "rated", seats, stretch.start, tx.at, tx.at))
        return Seated(table, tokens, stretch)

    return [transact(platform, platform.now(), partial(decide, each)) for each in stretches]
