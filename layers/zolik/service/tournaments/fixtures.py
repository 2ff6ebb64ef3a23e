"""The rows through which a tournament's tables report to it, in their own commits."""

from dataclasses import dataclass, replace

from zolik.protocol.ids import PlayerId, TableId, TournamentId
from zolik.rules.standings import Result
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tables.table import Table


@dataclass(frozen=True, repr=False)
class Entrant(Record, format=2):
    tournament: TournamentId
    player: PlayerId
    withdrawn: bool = False

    @property
    def key(self) -> Key:
        return Key(entrants_of(self.tournament), self.player)


@dataclass(frozen=True, repr=False)
class Fixture(Record, format=3):
    """What became of one table of a pairing. It is made once, so nobody is seated twice."""

    tournament: TournamentId
    round: int
    number: int
    players: tuple[PlayerId, ...]  # Those of the pairing who came.
    table: TableId | None  # None if fewer than two did.
    result: Result | None = None
    finished_at: int = 0

    @property
    def key(self) -> Key:
        return fixture_key(self.tournament, self.round, self.number)


def entrants_of(tournament: TournamentId) -> str:
    return f"entrants#{tournament}"


def entrant_of(tx: Transaction, tournament: TournamentId, player: PlayerId) -> Entrant | None:
    return tx.get(Entrant, Entrant(tournament, player).key)


def fixture_key(tournament: TournamentId, round_number: int, number: int) -> Key:
    return Key(f"fixtures#{tournament}#{round_number}", f"{number:05}")


def report(tx: Transaction, before: Table | None, table: Table) -> Table:
    """Withdraw whoever has just left a tournament's table, and hand in its result."""
    slot = table.slot
    if slot is None:
        return table
    for seat in table.leavers[len(before.leavers) if before else 0 :]:
        player = table.seats[seat].player
        if player and (entrant := entrant_of(tx, slot.tournament, player)):
            tx.put(replace(entrant, withdrawn=True))
    key = fixture_key(slot.tournament, slot.round, slot.number)
    if table.finished_at and (fixture := tx.get(Fixture, key)):
        players = tuple(seat.player for seat in table.seats if seat.player)
        places = table.places or (1,) * len(players)  # One that the operator ended is a draw.
        absent = tuple(filter(table.never_there, range(len(players))))
        result = Result(players, places, table.match.totals, len(table.match.scores), absent)
        tx.put(replace(fixture, result=result, finished_at=table.finished_at))
    return table
