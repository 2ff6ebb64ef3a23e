"""The daily deal: the same three deals against the expert, for everybody."""

from typing import Literal

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.wire import RoomField, Wire, omitted


class PlayDailyRequest(Request):
    """Seats you at today's daily deal. You have one go: sent again, it gives the same table."""

    action: Literal["play_daily"]


class GetDailyRequest(Request):
    """Gives today's results of the daily deal."""

    action: Literal["get_daily"]
    room: RoomField | None = None
    """A room of yours, for its members' results."""


class DailyResult(Wire):
    margin: int
    """The computer's total less the player's."""
    place: int
    """Among all who have played the day out so far. Equals share a place."""
    streak: int
    """The days in a row that they have played out, today included."""


class DailyStanding(DailyResult):
    id: str
    name: str
    """In a room's list, the nickname."""


class DailyBand(Wire):
    least: int
    """The band holds this margin, and the 24 above it."""
    players: int


class DailyGo(Wire):
    table: str
    is_over: bool


class DailyPlace(Wire):
    place: int
    players: int


class Daily(Wire):
    day: str
    """In Prague, as in `2027-01-31`."""
    ends_at: int
    players: int
    """Who have played it out."""
    you: DailyResult | None
    """Null until you have played it out."""
    standings: list[DailyStanding]
    """The ten best of those who had an account when they finished."""
    go: DailyGo | None
    """Yours of today."""
    streak: int
    """Yours. It stands until a whole day has passed with no result."""
    spread: list[DailyBand]
    """How everybody did, from the lowest margin up. Empty bands are left out."""
    expert: int | None
    """The expert's margin with your cards. Null until your go is over."""
    yesterday: DailyPlace | None = omitted()
    """Your final place, until you begin today's go."""
    room: list[DailyStanding] | None = omitted()
    """The members of the `room` asked for who have a result, the best first."""


class DailyReply(Reply):
    daily: Daily
