"""A tournament as stored, and the one door through which it is saved."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal, TypeAlias

from zolik.protocol.ids import PlayerId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.protocol.tournaments import TournamentStatus
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.standings import Scorecards
from zolik.service.core.alarm_loops import ALARM_LOST_MS, NO_ALARM, start_generation
from zolik.service.core.platform import Generation
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import CatchUp, Transaction

ALARM_PREFIX: Final = "tournament_"
LISTING: Final = "listing"
NAMELESS: Final = "Turnaj"

Phase: TypeAlias = Literal["waiting", "calling", "playing", "awarding", "finished", "cancelled"]
_NEXT_PHASES: Final[dict[Phase, tuple[Phase, ...]]] = {
    # For the start, or in a break. A small field's roll call ends in the step in which it begins.
    "waiting": ("calling", "playing", "awarding", "cancelled"),
    # The roll call. With fewer than two left, it is awarded, or cancelled if nothing was played.
    "calling": ("playing", "awarding", "cancelled"),
    "playing": ("waiting", "awarding", "cancelled"),
    "awarding": ("finished",),
    "finished": (),
    "cancelled": (),
}


@dataclass(frozen=True, repr=False)
class Tournament(Record, format=3):
    """A commit that adds an entrant writes this record, and so does one that pairs a round.

    If both are tried at once, one conflicts and decides afresh. So nobody enters between the
    reading of the entrants and the storing of the standings, to be left without a scorecard.
    """

    id: TournamentId
    name: str
    organiser: PlayerId
    seats: int
    rounds: int
    starts_at: int
    break_seconds: int
    round_minutes: int
    rules: Rules
    with_bots: bool
    listed: bool
    # While waiting, when the next round starts. Otherwise, by when the alarm writes here again.
    due_at: int
    phase: Phase = "waiting"
    round: int = 0
    entrants: int = 0
    ends_at: int = 0  # The round's time limit; from the awarding on, the tournament's end.
    called: str | None = None  # The last entrant whom the roll call has reached.
    busy: tuple[PlayerId, ...] = ()  # Those whom it found at another table.
    awarded: int = 0
    alarm: Generation = NO_ALARM
    owner: PlayerId | None = None  # If a bot organises it.
    vouched_for: bool = False  # By the operator, or by a match that its organiser had played.
    struck: bool = False  # Its organiser was banned, so it is in no lobby and shows no name.

    @property
    def key(self) -> Key:
        return Key(f"tournament#{self.id}")

    @property
    def status(self) -> TournamentStatus:
        if self.phase == "finished" or self.phase == "cancelled":
            return self.phase
        return "running" if self.round else "open"

    @property
    def shown_name(self) -> str:
        return NAMELESS if self.struck else self.name

    @property
    def is_over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def joinable(self) -> bool:
        return self.round < self.rounds and self.phase in ("waiting", "calling", "playing")

    @property
    def rated(self) -> bool:
        return self.listed and not self.with_bots and replace(self.rules, deals=None) == CLASSIC

    def entering(self, phase: Phase) -> "Tournament":
        assert phase == self.phase or phase in _NEXT_PHASES[self.phase], (self.phase, phase)
        return replace(self, phase=phase)


@dataclass(frozen=True, repr=False)
class Listing(Record, format=2):
    """There is one for each listed tournament that is neither over nor struck."""

    starts_at: int
    tournament: TournamentId

    @property
    def key(self) -> Key:
        return Key(LISTING, by_start(self.starts_at, self.tournament))


@dataclass(frozen=True, repr=False)
class Standings(Record, format=3):
    """Stored from the first pairing on, with a card for every entrant."""

    tournament: TournamentId
    cards: Scorecards = ()

    @property
    def key(self) -> Key:
        return Key(f"standings#{self.tournament}")


@dataclass(frozen=True, repr=False)
class Pairing(Record, format=2):
    tournament: TournamentId
    round: int
    tables: tuple[tuple[PlayerId, ...], ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"pairings#{self.tournament}", str(self.round))


def by_start(starts_at: int, tournament: TournamentId) -> str:
    return f"{starts_at:014}#{tournament}"


def get(tx: Transaction, tournament_id: TournamentId) -> Tournament | None:
    return tx.get(Tournament, Key(f"tournament#{tournament_id}"))


def find(tx: Transaction, tournament_id: TournamentId) -> Tournament:
    """For a request. If the tournament has lost its alarm, it gets a new one first."""
    tournament = get(tx, TournamentId(tournament_id.strip().lower()))
    if tournament is None:
        raise Refusal("not_found", "No tournament has that id.")
    if _has_lost_alarm(tournament, tx.at):
        raise CatchUp(partial(_restart_alarm, tournament.id))
    return tournament


def _has_lost_alarm(tournament: Tournament, at: int) -> bool:
    return not tournament.is_over and at > max(tournament.due_at, tournament.alarm) + ALARM_LOST_MS


def _restart_alarm(tournament_id: TournamentId, tx: Transaction) -> None:
    tournament = get(tx, tournament_id)
    if tournament and _has_lost_alarm(tournament, tx.at):
        tx.count("LateTournaments")
        save(tx, with_new_alarm(tx, tournament))


def standings_of(tx: Transaction, tournament: Tournament) -> Standings:
    empty = Standings(tournament.id)
    return tx.get(Standings, empty.key) or empty


def pairing_of(tx: Transaction, tournament: Tournament, round_number: int) -> Pairing:
    empty = Pairing(tournament.id, round_number)
    return tx.get(Pairing, empty.key) or empty


def with_new_alarm(tx: Transaction, tournament: Tournament) -> Tournament:
    generation = start_generation(tx, ALARM_PREFIX + tournament.id, tournament.alarm)
    return replace(tournament, alarm=generation)


def save(tx: Transaction, tournament: Tournament) -> Tournament:
    old, new = _listing(get(tx, tournament.id)), _listing(tournament)
    if old != new:
        if old and tx.get(Listing, old.key):
            tx.delete(old)
        if new:
            tx.put(new)
    tx.put(tournament)
    return tournament


def _listing(tournament: Tournament | None) -> Listing | None:
    if tournament is None or not tournament.listed or tournament.struck or tournament.is_over:
        return None
    return Listing(tournament.starts_at, tournament.id)
