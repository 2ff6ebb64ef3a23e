"""The rows through which a tournament's tables report to it, in their own commits."""

from dataclasses import dataclass, replace

from zolik.rules.standings import Result
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Work
from zolik.service.tables.table import Table


@dataclass(frozen=True, repr=False)
class Entrant(Record):
    tournament: str
    player: str
    withdrawn: bool = False

    @property
    def key(self) -> Key:
        return Key(entrants_of(self.tournament), self.player)


@dataclass(frozen=True, repr=False)
class Fixture(Record):
    """What became of one table of a pairing. It is made once, so nobody is seated twice."""

    tournament: str
    round: int
    number: int
    players: tuple[str, ...]  # Those of the pairing who came.
    table: str | None  # None if fewer than two did.
    result: Result | None = None
    finished_at: int = 0

    @property
    def key(self) -> Key:
        return fixture_key(self.tournament, self.round, self.number)


def entrants_of(tournament: str) -> str:
    return f"entrants#{tournament}"


def entrant_of(work: Work, tournament: str, player: str) -> Entrant | None:
    return work.get(Entrant, Entrant(tournament, player).key)


def fixture_key(tournament: str, round_number: int, number: int) -> Key:
    return Key(f"fixtures#{tournament}#{round_number}", f"{number:05}")


def report(work: Work, table: Table, *, left_before: list[int]) -> None:
    """Withdraw whoever has just left a tournament's table, and hand in its result."""
    slot = table.slot
    if slot is None:
        return
    for seat in table.leavers[len(left_before) :]:
        if entrant := entrant_of(work, slot.tournament, table.seats[seat].player or ""):
            work.put(replace(entrant, withdrawn=True))
    key = fixture_key(slot.tournament, slot.round, slot.number)
    if table.finished_at and (fixture := work.get(Fixture, key)):
        players = tuple(seat.player for seat in table.seats if seat.player)
        places = table.places or (1,) * len(players)  # One that the operator ended is a draw.
        result = Result(players, places, table.match.totals, len(table.match.scores))
        work.put(replace(fixture, result=result, finished_at=table.finished_at))
