"""The moves of a deal, for a seat that has missed some."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from zolik.protocol.replies import Reply
from zolik.protocol.requests import TableRequest
from zolik.protocol.views import RecentMove
from zolik.protocol.wire import Cursor, omitted


class GetMovesRequest(TableRequest):
    """Gives a page of one deal's moves at a table of yours, for when `recent` leaves a gap."""

    action: Literal["get_moves"]
    deal: Annotated[StrictInt, Field(ge=1)]
    after: Cursor | None = None
    """A reply's `next`."""


class LoggedMove(RecentMove):
    drawn: str | None = omitted()
    """The card, if this is a `draw` made for you by the clock or while your seat was lent."""


class MovesReply(Reply):
    moves: list[LoggedMove]
    """Oldest first."""
    next: str | None
    """Null on the last page."""
