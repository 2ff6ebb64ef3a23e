"""A player's record, and the leaderboard."""

from typing import Literal

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.views import Player, PlayerKind
from zolik.protocol.wire import Cursor, PlayerField, Wire


class GetProfileRequest(Request):
    """Gives a player's results, their rating over time, and their places in tournaments."""

    action: Literal["get_profile"]
    player: PlayerField | None = None
    """An id; yourself by default."""
    after: Cursor | None = None
    """A reply's `next`, for older places."""


class GetLeaderboardRequest(Request):
    """Gives a page of the players with ten rated matches against five accounts, best first."""

    action: Literal["get_leaderboard"]
    kind: PlayerKind = "human"
    after: Cursor | None = None
    """A reply's `next`."""


class Tally(Wire):
    matches: int
    wins: int
    """First places, shared ones too."""
    penalty_per_deal: float | None
    """Null until a deal has been scored."""


class RatingPoint(Wire):
    at: int
    rating: int


class TournamentPlace(Wire):
    tournament: str | None
    """Its id. Null in another player's profile if the tournament was by link only."""
    name: str | None
    """Null where the id is."""
    finished_at: int
    place: int
    entrants: int
    points: float


class ProfileReply(Reply):
    player: Player
    owner: Player | None
    """A bot's."""
    played: Tally
    """Every finished match but practice."""
    practised: Tally
    ratings: list[RatingPoint]
    """The rating after each rated match, oldest first; thinned to at most 200."""
    opponents_needed: int = 0
    """How many more accounts they must meet in rated matches to be on the leaderboard."""
    places: list[TournamentPlace]
    """Newest first."""
    next: str | None
    """Null if there are no more places."""


class Ranked(Wire):
    rank: int
    """From 1. Equal ratings share one."""
    player: Player


class LeaderboardReply(Reply):
    players: list[Ranked]
    next: str | None
    """Null on the last page."""
