"""What a player has done, as stored: their tallies and ratings, and a row for each match."""

from dataclasses import dataclass, replace
from typing import Final

from zolik.protocol.ids import PlayerId, TableId, TournamentId
from zolik.protocol.views import LEAST_OPPONENTS, Ending, TableKind
from zolik.protocol.wire import Level
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tables.parts import RatingChange
from zolik.service.tables.policy import POLICIES
from zolik.service.tables.table import Table

MOST_POINTS: Final = 200


@dataclass(frozen=True, slots=True)
class Finish:
    player: PlayerId | None
    level: Level | None
    total: int
    place: int | None
    left: bool
    rating: RatingChange | None


@dataclass(frozen=True, slots=True)
class Summary:
    table: TableId
    kind: TableKind
    rated: bool
    tournament: TournamentId | None
    started_at: int
    finished_at: int
    ending: Ending
    deals: int  # That were scored.
    seats: tuple[Finish, ...]
    gave_way: bool = False

    @classmethod
    def of(cls, table: Table) -> "Summary":
        assert table.ending is not None
        places, totals = table.places, table.match.totals
        seats = tuple(
            Finish(
                seat.player,
                None if seat.player else seat.level,
                totals[at],
                places[at] if places else None,
                at in table.leavers,
                table.ratings[at] if table.ratings else None,
            )
            for at, seat in enumerate(table.seats)
        )
        return cls(
            table.id,
            table.kind,
            table.is_rated,
            table.slot.tournament if table.slot else None,
            table.started_at,
            table.finished_at or table.moved_at,
            table.ending,
            len(table.match.scores),
            seats,
            table.gave_way,
        )


@dataclass(frozen=True, repr=False)
class HistoryRow(Record, format=3):
    player: PlayerId
    match: Summary
    hidden_until: int = 0

    @property
    def key(self) -> Key:
        return Key(history_of(self.player), f"{self.match.finished_at:014}#{self.match.table}")


@dataclass(frozen=True, slots=True)
class Tally:
    matches: int = 0
    wins: int = 0
    deals: int = 0
    penalty: int = 0

    def after(self, match: Summary, own: Finish) -> "Tally":
        counted = replace(self, matches=self.matches + 1, wins=self.wins + (own.place == 1))
        if own.left:  # Their total may be a computer's doing.
            return counted
        return replace(counted, deals=self.deals + match.deals, penalty=self.penalty + own.total)


@dataclass(frozen=True, repr=False)
class Career(Record, format=3):
    """Apart from the player's own record, which every move reads."""

    player: PlayerId
    played: Tally = Tally()
    practised: Tally = Tally()
    ratings: tuple[tuple[int, int], ...] = ()  # When, and what.
    absent_at: int | None = None  # The last rated match at which they were never there.
    # The first accounts met in rated matches. None until one is counted, and so for good in the
    # career of one who was on the leaderboard before it asked for any.
    opponents: tuple[PlayerId, ...] | None = None
    met_a_person: bool | None = None  # None in format 2, and before the first match.

    @property
    def key(self) -> Key:
        return career_key(self.player)

    @property
    def has_played_a_person(self) -> bool:
        """Format 2 tells only whether they played a deal outside practice."""
        return self.played.deals > 0 if self.met_a_person is None else self.met_a_person

    def opponents_needed(self, player: Player) -> int:
        if self.opponents is None and not player.provisional:
            return 0
        return max(0, LEAST_OPPONENTS - len(self.opponents or ()))

    def after(self, match: Summary, own: Finish, *, against_a_person: bool) -> "Career":
        if POLICIES[match.kind].is_practice:
            return replace(self, practised=self.practised.after(match, own))
        ratings = self.ratings
        if own.rating and not own.rating.is_void:
            ratings = (*ratings, (match.finished_at, own.rating.to))
        if len(ratings) > MOST_POINTS:  # The older half loses every second point.
            ratings = ratings[: MOST_POINTS // 2 : 2] + ratings[MOST_POINTS // 2 :]
        met = self.has_played_a_person or against_a_person
        return replace(
            self, played=self.played.after(match, own), ratings=ratings, met_a_person=met
        )


@dataclass(frozen=True, repr=False)
class Placing(Record, format=2):
    player: PlayerId
    tournament: TournamentId
    name: str
    listed: bool
    finished_at: int
    place: int
    entrants: int
    points: float

    @property
    def key(self) -> Key:
        return Key(placings_of(self.player), f"{self.finished_at:014}#{self.tournament}")


def career_key(player: PlayerId) -> Key:
    return Key(f"career#{player}")


def career_of(tx: Transaction, player: PlayerId) -> Career:
    return tx.get(Career, career_key(player)) or Career(player)


def has_played_a_person(tx: Transaction, account: PlayerId) -> bool:
    return career_of(tx, account).has_played_a_person


def history_of(player: PlayerId) -> str:
    return f"history#{player}"


def placings_of(player: PlayerId) -> str:
    return f"placings#{player}"
