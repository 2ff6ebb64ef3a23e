"""A tournament as stored, and the one door through which it is saved."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal, TypeAlias

from zolik.protocol.replies import Refusal
from zolik.protocol.tournaments import TournamentStatus
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.standings import Scorecards
from zolik.service.core.alarm_loops import ALARM_LOST_MS, start_generation
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import CatchUp, Work

ALARM: Final = "tournament_"
LISTING: Final = "listing"

# waiting (for the start, or in a break) → calling → playing → waiting again, or awarding.
Phase: TypeAlias = Literal["waiting", "calling", "playing", "awarding", "finished", "cancelled"]


@dataclass(frozen=True, repr=False)
class Tournament(Record):
    """Whoever adds an entrant or a round writes this too, so the two never cross."""

    id: str
    name: str
    organiser: str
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
    busy: tuple[str, ...] = ()  # Those whom it found at another table.
    awarded: int = 0
    alarm: int = 0

    @property
    def key(self) -> Key:
        return Key(f"tournament#{self.id}")

    @property
    def status(self) -> TournamentStatus:
        if self.phase == "finished" or self.phase == "cancelled":
            return self.phase
        return "running" if self.round else "open"

    @property
    def is_over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def joinable(self) -> bool:
        return self.round < self.rounds and self.phase in ("waiting", "calling", "playing")

    @property
    def rated(self) -> bool:
        return self.listed and not self.with_bots and replace(self.rules, deals=None) == CLASSIC


@dataclass(frozen=True, repr=False)
class Listing(Record):
    """There is one for each listed tournament that is not over."""

    starts_at: int
    tournament: str

    @property
    def key(self) -> Key:
        return Key(LISTING, f"{self.starts_at:014}#{self.tournament}")


@dataclass(frozen=True, repr=False)
class Standings(Record):
    """Stored from the first pairing on, with a card for every entrant."""

    tournament: str
    cards: Scorecards = ()

    @property
    def key(self) -> Key:
        return Key(f"standings#{self.tournament}")


@dataclass(frozen=True, repr=False)
class Pairing(Record):
    tournament: str
    round: int
    tables: tuple[tuple[str, ...], ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"pairings#{self.tournament}", str(self.round))


def get(work: Work, tournament_id: str) -> Tournament | None:
    return work.get(Tournament, Key(f"tournament#{tournament_id}"))


def find(work: Work, tournament_id: str) -> Tournament:
    """For a request. If the tournament has lost its alarm, it gets a new one first."""
    tournament = get(work, tournament_id.strip().lower())
    if tournament is None:
        raise Refusal("not_found", "No tournament has that id.")
    if _has_lost_alarm(tournament, work.at):
        raise CatchUp(partial(_restart_alarm, tournament.id))
    return tournament


def _has_lost_alarm(tournament: Tournament, at: int) -> bool:
    return not tournament.is_over and at > max(tournament.due_at, tournament.alarm) + ALARM_LOST_MS


def _restart_alarm(tournament_id: str, work: Work) -> None:
    tournament = get(work, tournament_id)
    if tournament and _has_lost_alarm(tournament, work.at):
        work.count("LateTournaments")
        save(work, with_new_alarm(work, tournament))


def standings_of(work: Work, tournament: Tournament) -> Standings:
    empty = Standings(tournament.id)
    return work.get(Standings, empty.key) or empty


def pairing_of(work: Work, tournament: Tournament, round_number: int) -> Pairing:
    empty = Pairing(tournament.id, round_number)
    return work.get(Pairing, empty.key) or empty


def with_new_alarm(work: Work, tournament: Tournament) -> Tournament:
    generation = start_generation(work, ALARM + tournament.id, tournament.alarm)
    return replace(tournament, alarm=generation)


def save(work: Work, tournament: Tournament) -> Tournament:
    old, new = _listing(get(work, tournament.id)), _listing(tournament)
    if old != new:
        if old and work.get(Listing, old.key):
            work.delete(old)
        if new:
            work.put(new)
    work.put(tournament)
    return tournament


def _listing(tournament: Tournament | None) -> Listing | None:
    if tournament is None or not tournament.listed or tournament.is_over:
        return None
    return Listing(tournament.starts_at, tournament.id)
