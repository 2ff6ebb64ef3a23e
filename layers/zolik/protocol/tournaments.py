"""Tournaments: what their organisers and entrants ask, and what they are shown."""

from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr

from zolik.protocol.house_rules import HouseRules
from zolik.protocol.names import parse_title
from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.views import PlayerKind
from zolik.protocol.wire import Cursor, Seats, TournamentField, Wire

MOST_STANDINGS: Final = 100  # In one reply.
FURTHEST_DAYS: Final = 180  # To the start. A Step Functions execution lasts a year at most.

TournamentStatus: TypeAlias = Literal["open", "running", "finished", "cancelled"]
RoundNumber: TypeAlias = Annotated[StrictInt, Field(ge=1, le=9)]
Offset: TypeAlias = Annotated[StrictInt, Field(ge=0, le=1_000_000)]


class CreateTournamentRequest(Request):
    """Announces a tournament, which starts and runs by itself. You are not entered."""

    action: Literal["create_tournament"]
    name: Annotated[StrictStr, Field(max_length=256), AfterValidator(parse_title)]
    """2 to 60 characters."""
    seats: Seats
    rounds: RoundNumber
    starts_at: StrictInt
    """Within the next 180 days."""
    break_seconds: Annotated[StrictInt, Field(ge=0, le=24 * 3600)] = 120
    round_minutes: Annotated[StrictInt, Field(ge=1, le=24 * 60)] = 30
    rules: HouseRules | None = None
    """The quick game's if left out. There must be a clock."""
    with_bots: StrictBool = False
    listed: StrictBool = True
    """False keeps it out of the lobby: only its id leads to it."""


class TournamentRequest(Request):
    tournament: TournamentField
    offset: Offset = 0
    """How many of the standings to skip."""
    limit: Annotated[StrictInt, Field(ge=0, le=MOST_STANDINGS)] = MOST_STANDINGS
    """How many of the standings to give."""


class GetTournamentRequest(TournamentRequest):
    """Gives a tournament with a page of its standings. Nothing about it is pushed but tables."""

    action: Literal["get_tournament"]


class JoinTournamentRequest(TournamentRequest):
    """Enters you, or brings you back, until the last round is paired. Tables come as pushes."""

    action: Literal["join_tournament"]


class LeaveTournamentRequest(TournamentRequest):
    """Withdraws you from the rounds not yet seated. A match that you are playing goes on."""

    action: Literal["leave_tournament"]


class StartTournamentRequest(TournamentRequest):
    """For its organiser: starts it now, given two entrants."""

    action: Literal["start_tournament"]


class PostponeTournamentRequest(TournamentRequest):
    """For its organiser: sets another start."""

    action: Literal["postpone_tournament"]
    starts_at: StrictInt


class EndBreakRequest(TournamentRequest):
    """For its organiser: starts the next round now."""

    action: Literal["end_break"]


class CancelTournamentRequest(TournamentRequest):
    """For its organiser: calls it off before the start."""

    action: Literal["cancel_tournament"]


class ListTournamentsRequest(Request):
    """Gives a page of the listed tournaments that are not over, by their start, and your own."""

    action: Literal["list_tournaments"]
    after: Cursor | None = None
    """A reply's `next`."""
    advertised: StrictBool = False
    """True gives only the advertised ones. A page may then be short, or empty."""


class GetRoundRequest(Request):
    """Gives up to 20 of a round's tables, with the results so far."""

    action: Literal["get_round"]
    tournament: TournamentField
    round: RoundNumber
    offset: Offset = 0


class TournamentSummary(Wire):
    id: str
    name: str
    organiser: str
    """A player's id."""
    seats: int
    rounds: int
    starts_at: int
    break_seconds: int
    round_minutes: int
    rules: HouseRules
    with_bots: bool
    listed: bool
    advertised: bool = False
    """Whether the site shows it to everybody: it is listed, and its organiser has finished a match
    against a person, or the operator has said so."""
    rated: bool
    status: TournamentStatus
    round: int
    """The last one paired; 0 before the first."""
    entrants: int
    """How many standings there are. Who withdraws after the start stays among them."""
    joinable: bool
    next_round_at: int | None
    """Before the start, and during a break."""
    round_ends_at: int | None
    """While a round is played: from when no new deal begins."""


class Standing(Wire):
    player: str
    name: str
    kind: PlayerKind
    points: float
    place: int
    opponents_points: float
    penalty_per_deal: float | None
    """Null until a deal has been scored."""
    withdrawn: bool
    """Whether they have left the tournament or a match of it, and have not joined again."""


class Tournament(TournamentSummary):
    organiser_name: str
    standings: list[Standing]
    entered: bool
    """Whether you will be paired: false if you never joined, or have withdrawn."""
    you: Standing | None
    """Your own standing, on whatever page it is."""
    now: int


class TournamentReply(Reply):
    tournament: Tournament


class TournamentsReply(Reply):
    tournaments: list[TournamentSummary]
    next: str | None
    """Null on the last page."""
    yours: list[TournamentSummary]
    """Those that you organise or have joined: all that are not over, and the latest that are."""
    entered: list[str]
    """The ids of those of `yours` that you have joined, and have not withdrawn from."""
    now: int


class RoundSeat(Wire):
    player: str
    name: str
    kind: PlayerKind
    place: int | None
    """At the table; null until it is counted, and for a bye."""
    points: float | None
    total: int | None
    """The penalty points."""


class RoundTable(Wire):
    number: int
    """From 1."""
    table: str | None
    """Its id, for `get_match`. Null until it is seated, and for a bye."""
    status: Literal["waiting", "playing", "finished", "bye"]
    players: list[RoundSeat]


class RoundReply(Reply):
    round: int
    count: int
    """How many tables the round has."""
    tables: list[RoundTable]
    yours: RoundTable | None
    """On whatever page it is. Null if you sit the round out."""
