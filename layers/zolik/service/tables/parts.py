"""The values inside a stored table."""

from dataclasses import dataclass
from operator import not_
from typing import Annotated, Final

from pydantic import Field

from zolik.protocol.ids import ConnectionId, PlayerId, TableId, TournamentId
from zolik.protocol.views import RatingNote
from zolik.protocol.wire import Level
from zolik.rules.match import Played
from zolik.service.core.guests import DAY_MS

ADJOURNED_LIFE_MS: Final = 60 * DAY_MS
WAIT_FOR_ALL_MS: Final = 14 * DAY_MS  # Then an adjourned match may go on without the absent.
# A table is written at every move and paid for by the kilobyte, so a rare field is left out.
IF_SET: Final = Field(exclude_if=not_)


@dataclass(frozen=True, slots=True)
class Seat:
    player: PlayerId | None
    level: Level | None = None  # Set while a computer plays the seat.
    timeouts: int = 0
    requests: tuple[str, ...] = ()  # Fingerprints of the seat's last moves.


@dataclass(frozen=True, slots=True)
class Leaving:
    seat: int
    after_move: int  # The seat's moves with a higher number are the computer's.
    request: str | None  # The fingerprint of the resignation, if it was one.
    is_early: Annotated[bool, IF_SET] = False  # No deal had been scored.


@dataclass(frozen=True, slots=True)
class Loan:
    """A stretch of the match in which the computer played a lent seat."""

    seat: int
    after_move: int
    last_move: int | None = None  # None while it lasts.

    def covers(self, entry: Played) -> bool:
        is_over = self.last_move is not None and self.last_move < entry.n
        return entry.seat == self.seat and self.after_move < entry.n and not is_over


@dataclass(frozen=True, slots=True)
class Block:
    by: int
    seat: int


@dataclass(frozen=True, slots=True)
class Rematch:
    code: str  # Of the private table at which it gathers.
    seats: tuple[int, ...]  # Who waits there.
    expires_at: int
    blocks: Annotated[tuple[Block, ...], IF_SET] = ()

    def shown_to(self, seat: int | None, now: int) -> tuple[int, ...]:
        live = self.seats if now < self.expires_at else ()
        hidden = {block.seat for block in self.blocks if block.by == seat}
        return tuple(each for each in live if each not in hidden)


@dataclass(frozen=True, slots=True)
class Presence:
    """It counts for as long as that connection is the player's live one."""

    player: PlayerId
    connection: ConnectionId


@dataclass(frozen=True, slots=True)
class Adjournment:
    since: int
    ready: tuple[Presence, ...] = ()

    @property
    def lend_from(self) -> int:
        return self.since + WAIT_FOR_ALL_MS

    @property
    def expires_at(self) -> int:
        return self.since + ADJOURNED_LIFE_MS


@dataclass(frozen=True, slots=True)
class Slot:
    """A table's place in a tournament."""

    tournament: TournamentId
    round: int
    number: int
    rated: bool
    ends_at: int  # The deal that is being played then is the last.
    awaited: tuple[PlayerId, ...] = ()  # The players who were offline when it was seated.
    awaited_until: int = 0
    is_last_turn: Annotated[bool, IF_SET] = False  # Overtime has run out.

    @property
    def table(self) -> TableId:
        return TableId(f"{self.tournament}-{self.round}-{self.number}")


@dataclass(frozen=True, slots=True)
class RatingChange:
    by: int
    to: int
    note: Annotated[RatingNote | None, IF_SET] = None
    is_void: Annotated[bool, IF_SET] = False  # The match is not among the player's rated ones.
