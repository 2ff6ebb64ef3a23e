"""The review of a finished match."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from zolik.protocol.facts import Fact
from zolik.protocol.matches import MatchSummary
from zolik.protocol.moves import Move
from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.views import WrittenView
from zolik.protocol.wire import TableField, Wire, omitted


class DealRequest(Request):
    table: TableField
    """Any finished match, or your own finished go at the daily deal."""
    deal: Annotated[StrictInt, Field(ge=1)]


class GetReviewRequest(DealRequest):
    """Judges every move of one deal. It counts toward the day's `reviews`."""

    action: Literal["get_review"]


class GetMomentRequest(DealRequest):
    """Gives the table as the mover saw it before one move, and judges another move there."""

    action: Literal["get_moment"]
    n: Annotated[StrictInt, Field(ge=1)]
    move: Move | None = None
    """A move to try. Nothing is played."""


class ReviewedPlayer(Wire):
    seat: int
    decisions: int
    """The seat's moves, less those that the clock or a computer made for its player."""
    lost: float
    """The cost of them all, listed as mistakes or not."""
    jokers: int
    """That the seat was dealt, drew or took from the pile."""


class Mistake(Wire):
    n: int
    deal: int
    seat: int
    cost: float
    """In penalty points, by the forecast of one's own penalty less the others' mean."""
    better: Move
    reason: str
    """`facts`, in English."""
    facts: list[Fact]


class Review(Wire):
    players: list[ReviewedPlayer]
    mistakes: list[Mistake]
    """In the order of play. Of each deal, at most the 30 costliest."""


class ReviewReply(Reply):
    review: Review
    penalties: list[int] | None
    """The deal's, by seat. Null if it was broken off."""
    deals: int
    """How many the match has."""
    match: MatchSummary


class MomentReply(Reply):
    position: WrittenView
    played: Move
    cost: float | None = omitted()
    """Of the `move` that was tried."""
