"""A table as stored, and what can happen to it. Every change is pure: a table in, a table out."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated, Final

from zolik.protocol.ids import PlayerId, RoomId, TableId
from zolik.protocol.views import (
    MOST_TIMEOUTS,
    OVERTIME_STEPS,
    Allowed,
    Ending,
    StandIn,
    Status,
    TableKind,
)
from zolik.rules.copying import changed
from zolik.rules.match import Match, Played
from zolik.rules.moves import Move
from zolik.rules.scoring import places_of
from zolik.service.core.alarm_loops import NO_ALARM
from zolik.service.core.guests import DAY_MS, HOUR_MS
from zolik.service.core.platform import Generation
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.tables.packing import PackedMatch
from zolik.service.tables.parts import (
    IF_SET,
    Adjournment,
    Leaving,
    Loan,
    Presence,
    RatingChange,
    Rematch,
    Seat,
    Slot,
)
from zolik.service.tables.policy import POLICIES

REMEMBERED_MOVES: Final = 4
IDLE_LIFE_MS: Final = 7 * DAY_MS


@dataclass(frozen=True, repr=False)
class Table(Record, format=4):
    """A stored table has a deadline exactly while a clock runs, and unless it is adjourned it
    never waits on a computer."""

    id: TableId
    kind: TableKind
    seats: tuple[Seat, ...]
    match: PackedMatch
    started_at: int
    moved_at: int
    version: int = 0
    status: Status = "playing"
    ending: Annotated[Ending | None, IF_SET] = None
    leavings: Annotated[tuple[Leaving, ...], IF_SET] = ()
    deadline: int | None = None
    clocked_deal: int = 0  # The last deal whose first step has had its extra time.
    alarm: Generation = NO_ALARM  # Of the loop that minds the deadline.
    # The version that this step's `lift_discard` answered.
    lifted_from: Annotated[int | None, IF_SET] = None
    rematch: Annotated[Rematch | None, IF_SET] = None
    slot: Annotated[Slot | None, IF_SET] = None
    # None while it is played, and in an item of format 1.
    finished_at: Annotated[int | None, IF_SET] = None
    ratings: Annotated[tuple[RatingChange, ...], IF_SET] = ()  # By seat, once rated and over.
    loans: Annotated[tuple[Loan, ...], IF_SET] = ()
    gave_way: Annotated[bool, IF_SET] = False  # Cancelled to seat its player elsewhere.
    room: Annotated[RoomId | None, IF_SET] = None
    watchers: Annotated[tuple[Presence, ...], IF_SET] = ()
    among_strangers: Annotated[bool, IF_SET] = False  # A rematch of those whom the queue paired.
    has_bot: Annotated[bool, IF_SET] = False  # Noted only where the kind allows adjourning.
    adjournment: Annotated[Adjournment | None, IF_SET] = None
    # The seats whose players are free to play elsewhere: all at an adjourned table, and afterwards
    # those that it went on without.
    away: Annotated[tuple[int, ...], IF_SET] = ()
    # Others are dealt the same cards until then, when it also ends if it is unfinished.
    sealed_until: Annotated[int, IF_SET] = 0

    @property
    def key(self) -> Key:
        return table_key(self.id)

    @property
    def is_finished(self) -> bool:
        return self.status == "finished"

    @property
    def is_rated(self) -> bool:
        return POLICIES[self.kind].is_rated or (self.slot is not None and self.slot.rated)

    @property
    def turn(self) -> int:
        return self.match.position.turn

    @property
    def leavers(self) -> list[int]:
        return [leaving.seat for leaving in self.leavings]

    @property
    def places(self) -> tuple[int, ...] | None:
        if self.ending in (None, "expired", "cancelled"):
            return None
        return places_of(self.match.totals, self.leavers)

    @property
    def overtime_at(self) -> int | None:
        seconds = self.match.rules.step_seconds
        return (
            self.slot.ends_at + OVERTIME_STEPS * seconds * 1000 if self.slot and seconds else None
        )

    @property
    def standing(self) -> object:
        """All that the save hooks follow. An ordinary move leaves it as it is, and so runs none."""
        idle_since = self.moved_at // HOUR_MS if self.deadline is None else None
        return self.status, self.leavings, self.away, self.adjournment, idle_since

    def never_there(self, seat: int) -> bool:
        """Whether the seat's player has timed out, and made no move of their own."""
        return self.seats[seat].timeouts > 0 and not self.seats[seat].requests

    @property
    def allowed(self) -> list[Allowed]:
        barred = {"text": self.among_strangers, "adjourning": self.has_bot}
        return [what for what in POLICIES[self.kind].allows if not barred.get(what)]

    def allows(self, what: Allowed) -> bool:
        return what in self.allowed

    def seat_of(self, player: PlayerId) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.player == player), None)

    def own_seat(self, player: PlayerId) -> int:
        """The seat of a player who is known to have one."""
        return [seat.player for seat in self.seats].index(player)

    def holds(self, player: PlayerId) -> bool:
        """Whether the player is still in this match, and not away from it."""
        return not self.is_finished and self.seat_of(player) not in (
            None,
            *self.leavers,
            *self.away,
        )

    @property
    def people(self) -> dict[int, PlayerId]:
        """By seat: those who have not left."""
        seats = enumerate(self.seats)
        return {at: seat.player for at, seat in seats if seat.player and at not in self.leavers}

    @property
    def elsewhere(self) -> list[int]:
        """The seats whose players the match is going on without."""
        return [*self.leavers, *(() if self.adjournment else self.away)]

    def is_lent(self, at: int) -> bool:
        seat = self.seats[at]
        return seat.player is not None and seat.level is not None and at not in self.leavers

    def stand_in(self, entry: Played) -> StandIn | None:
        """Why the computer made that move for a player, if it did."""
        if any(gone.seat == entry.seat and gone.after_move < entry.n for gone in self.leavings):
            return "left"
        return "lent" if any(loan.covers(entry) for loan in self.loans) else None

    def is_abandoned(self, at: int) -> bool:
        if self.adjournment:
            return at >= self.adjournment.expires_at
        ends_at = self.sealed_until or self.moved_at + IDLE_LIFE_MS
        return not self.is_finished and self.deadline is None and at >= ends_at

    def is_public(self, at: int) -> bool:
        """Whether anybody may read its cards and its secret."""
        return self.is_finished and at >= self.sealed_until

    def as_of(self, at: int) -> "Table":
        """With the present deal as the last if the round's time is up, and later the turn too."""
        if self.slot is None or at < self.slot.ends_at or self.is_finished:
            return self
        slot = replace(self.slot, is_last_turn=at >= (self.overtime_at or at + 1))
        return changed(self, slot=slot, match=replace(self.match, last_deal=self.match.deal))

    def delayed(self, by_ms: int) -> "Table":
        slot = self.slot and replace(
            self.slot,
            ends_at=self.slot.ends_at + by_ms,
            awaited_until=self.slot.awaited_until + by_ms,
        )
        return changed(self, slot=slot, deadline=self.deadline and self.deadline + by_ms)

    def step_starts_at(self, now: int) -> int:
        """A tournament's table waits for the absent: in its first step, and in their own first."""
        seat = self.seats[self.turn]
        if self.slot is None or not self.slot.awaited:
            return now
        waits = not self.clocked_deal or (seat.player in self.slot.awaited and not seat.requests)
        return max(now, self.slot.awaited_until) if waits else now

    def after_move(self, seat: int, move: Move, request: str) -> "Table":
        requests = (*self.seats[seat].requests, request)[-REMEMBERED_MOVES:]
        moved = self.with_match(self.match.after(seat, move))
        timeouts = 0 if self._ends_turn(moved.match) else self.seats[seat].timeouts
        return moved._with_seat(
            seat, replace(self.seats[seat], timeouts=timeouts, requests=requests)
        )

    def after_timeout(self) -> "Table":
        seat = self.seats[self.turn]
        timeouts = min(seat.timeouts + 1, MOST_TIMEOUTS)
        counted = self._with_seat(self.turn, replace(seat, timeouts=timeouts))
        if timeouts < MOST_TIMEOUTS:
            return counted.with_match(self.match.after_timeout())
        if self.allows("pausing"):
            return changed(counted, status="paused", deadline=None)
        return counted.after_leaving(self.turn)

    def after_leaving(self, seat: int, request: str | None = None) -> "Table":
        leaving = Leaving(seat, self.match.moves_played, request, is_early=not self.match.scores)
        left = self._with_seat(seat, replace(self.seats[seat], level="normal"))
        away = tuple(at for at in self.away if at != seat)
        left = changed(left, leavings=(*self.leavings, leaving), away=away)
        if len(left.people) <= 1:
            return left.finished("left")
        if all(each.level for each in left.seats):
            # Only lent seats remain. Computers alone would play the match out at one stroke.
            for at in filter(left.is_lent, range(len(left.seats))):
                left = left.after_reclaiming(at)
            if left.away and not left.adjournment:
                return left.adjourned(self.moved_at)
        return left

    def adjourned(self, now: int) -> "Table":
        stopped = changed(self, status="paused", deadline=None, lifted_from=None)
        return changed(stopped, adjournment=Adjournment(now), away=tuple(self.people))

    def with_ready(self, ready: tuple[Presence, ...]) -> "Table":
        assert self.adjournment is not None
        return changed(self, adjournment=replace(self.adjournment, ready=ready))

    def resumed(self, present: Collection[PlayerId], now: int) -> "Table":
        """The computer plays for the others. The first step has a deal's extra time again."""
        table = changed(self, status="playing", adjournment=None, moved_at=now, clocked_deal=0)
        for at, player in self.people.items():
            table = table.after_returning(at) if player in present else table.after_lending(at)
        return table

    def after_lending(self, seat: int) -> "Table":
        return self._with_seat(seat, replace(self.seats[seat], level="normal"))

    def with_loan(self, seat: int) -> "Table":
        """Ready for the computer's move at a lent seat."""
        if any(loan.seat == seat and loan.last_move is None for loan in self.loans):
            return self
        return changed(self, loans=(*self.loans, Loan(seat, self.match.moves_played)))

    def after_reclaiming(self, seat: int) -> "Table":
        loans = tuple(
            replace(loan, last_move=self.match.moves_played)
            if loan.seat == seat and loan.last_move is None
            else loan
            for loan in self.loans
        )
        back = self._with_seat(seat, replace(self.seats[seat], level=None, timeouts=0))
        return changed(back, loans=loans)

    def after_returning(self, seat: int) -> "Table":
        away = tuple(at for at in self.away if at != seat)
        return changed(self.after_reclaiming(seat), away=away)

    def after_giving_way(self) -> "Table":
        """Its player did not walk out, so it has no places. Released programs know that ending."""
        return changed(self.finished("cancelled"), gave_way=True)

    def after_lifting(self, now: int) -> "Table":
        """Restart a running clock, though never to less than is left of a deal's extra time."""
        restarted = now + (self.match.rules.step_seconds or 0) * 1000
        deadline = None if self.deadline is None else max(self.deadline, restarted)
        return changed(self, lifted_from=self.version, deadline=deadline)

    def with_match(self, match: Match) -> "Table":
        """The table at the start of a new step, which has no deadline yet."""
        table = changed(self, match=match, status="playing", deadline=None, lifted_from=None)
        if not match.is_over:
            if self.slot and self.slot.is_last_turn and self._ends_turn(match):
                return changed(table, match=match.cut_short()).finished("overtime")
            return table
        if match.reached_target:
            return table.finished("target")
        return table.finished("deals" if match.deal == match.rules.deals else "time")

    def with_ratings(self, ratings: tuple[RatingChange, ...]) -> "Table":
        return changed(self, ratings=ratings)

    def with_rematch(self, rematch: Rematch) -> "Table":
        return changed(self, rematch=rematch)

    def finished(self, ending: Ending) -> "Table":
        over = changed(self, status="finished", ending=ending, deadline=None, lifted_from=None)
        return changed(over, adjournment=None, away=())

    def _ends_turn(self, after: Match) -> bool:
        return after.position.turn != self.turn or after.scores != self.match.scores

    def _with_seat(self, at: int, seat: Seat) -> "Table":
        return changed(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))


@dataclass(frozen=True, repr=False)
class DealLog(Record, format=3):
    """The moves of a deal that is over. With the table's secret, they replay the match."""

    table: TableId
    deal: int
    moves: tuple[Played, ...]

    @property
    def key(self) -> Key:
        return deal_key(self.table, self.deal)


def table_key(table: TableId) -> Key:
    return Key(f"table#{table}")


def deal_key(table: TableId, deal: int) -> Key:
    return Key(f"deals#{table}", f"{deal:05}")
