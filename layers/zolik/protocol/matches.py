"""What has been played: a player's history, and a whole match as downloaded."""

from typing import Final, Literal

from zolik.protocol.house_rules import HOME_RULES, HouseRules, plain_rules
from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.views import Ending, PlayerKind, RatingNote, RecentMove, TableKind
from zolik.protocol.wire import Cursor, Level, PlayerField, TableField, Wire, omitted
from zolik.rules.house_rules import Rules

MATCH_FORMAT: Final = 2  # The newest. A file has the oldest format that can hold its match.


def format_of(rules: Rules, ending: Ending | None, kind: TableKind) -> int:
    """A reader of format 1 knows no overtime, no daily deal and no home rules."""
    is_new = ending == "overtime" or kind == "daily" or plain_rules(rules).keys() & HOME_RULES
    return 2 if is_new else 1


class GetHistoryRequest(Request):
    """Gives a page of a player's finished matches, newest first."""

    action: Literal["get_history"]
    player: PlayerField | None = None
    """An id; yourself by default. Of anyone but you and your bots, only rated matches show."""
    after: Cursor | None = None
    """A reply's `next`."""


class GetMatchRequest(Request):
    """Gives a page of any finished match, with all hands open. One in progress is `not_found`."""

    action: Literal["get_match"]
    table: TableField
    after: Cursor | None = None
    """A reply's `next`."""


class Finisher(Wire):
    id: str | None
    """Null for a computer."""
    name: str
    kind: Literal[PlayerKind, "computer"]
    level: Level | None
    """A computer's level."""
    deleted: bool
    total: int
    place: int | None
    """Null if the table expired or was cancelled."""
    left: bool
    rating: int | None
    """As a rated match left it. Null for a deleted player, as is the change."""
    rating_change: int | None
    rating_note: RatingNote | None = omitted()
    """As in a view."""
    guest: bool | None = omitted()
    """True for one who is a guest now."""


class MatchSummary(Wire):
    table: str
    kind: TableKind
    rated: bool
    tournament: str | None
    started_at: int
    finished_at: int
    ending: Ending
    gave_way: bool | None = omitted()
    """True if it was `cancelled` to seat its player at another table, and not by the operator."""
    players: list[Finisher]
    """By seat."""


class HistoryReply(Reply):
    matches: list[MatchSummary]
    next: str | None
    """Null on the last page. A page can be short or empty and still have a next."""


class Departure(Wire):
    seat: int
    after_move: int
    """The computer made the seat's moves with a higher `n`."""


class Deal(Wire):
    deal: int
    """From 1."""
    hands: list[list[str]]
    """As dealt, by seat."""
    moves: list[RecentMove]
    penalties: list[int] | None
    """By seat. Null for a deal that was broken off."""


class MatchFile(MatchSummary):
    format: int
    """Of this document: 2 for `overtime`, the daily deal or a home rule, otherwise 1."""
    rules: HouseRules
    commitment: str
    secret: str
    departures: list[Departure]
    """Who left, in order."""
    deals: list[Deal]


class MatchReply(Reply):
    match: MatchFile
    """With some of its `deals`. A deal that goes on in the next page is repeated there with its
    further `moves`; all pages joined are the match's file."""
    next: str | None
    """Null on the last page."""
