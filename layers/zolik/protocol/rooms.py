"""Rooms: lasting groups with one link, their own rules and a running score."""

from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictStr

from zolik.protocol.house_rules import HouseRules
from zolik.protocol.matches import MatchSummary
from zolik.protocol.names import parse_title
from zolik.protocol.replies import Reply
from zolik.protocol.requests import Name, Request, TableRequest
from zolik.protocol.views import OpenMatch, PlayerKind, WrittenPublicView
from zolik.protocol.wire import Cursor, Id, PlayerField, RoomField, Wire, omitted

MOST_MEMBERS: Final = 30
MOST_ROOMS: Final = 10  # That one player is in.

RoomName: TypeAlias = Annotated[StrictStr, Field(max_length=256), AfterValidator(parse_title)]


class RoomRequest(Request):
    room: RoomField


class CreateRoomRequest(Request):
    """Makes a room, with you as its host."""

    action: Literal["create_room"]
    name: RoomName
    """2 to 60 characters."""
    rules: HouseRules | None = None
    nickname: Name | None = None
    """Your name by default."""


class GetRoomLinkRequest(Request):
    """Says what a room's link leads to, without joining."""

    action: Literal["get_room_link"]
    code: Id


class JoinRoomRequest(Request):
    """Joins a room. For one of its members it changes nothing."""

    action: Literal["join_room"]
    code: Id
    """Letter case, spaces and hyphens do not matter."""
    nickname: Name | None = None
    """Unique within the room. By default your name, with a number if that is taken."""


class GetRoomRequest(RoomRequest):
    """Gives a room of yours. Any other is `not_found`."""

    action: Literal["get_room"]


class ListRoomsRequest(Request):
    """Gives your rooms, in the order in which you joined them."""

    action: Literal["list_rooms"]


class LeaveRoomRequest(RoomRequest):
    """Leaves a room and its running score, but not a match. The last member's leaving ends it."""

    action: Literal["leave_room"]


class SetNicknameRequest(RoomRequest):
    """Changes what a room calls you."""

    action: Literal["set_nickname"]
    nickname: Name


class ChangeRoomRequest(RoomRequest):
    """For its host: renames a room, sets its rules or hands it over. What is left out stays."""

    action: Literal["change_room"]
    name: RoomName | None = None
    rules: HouseRules | None = None
    host: PlayerField | None = None


class RemoveMemberRequest(RoomRequest):
    """For its host: removes a member, whom the room's present link does not let back in."""

    action: Literal["remove_member"]
    player: PlayerField


class ReplaceRoomLinkRequest(RoomRequest):
    """For its host: gives a room a new `code`. The old one opens nothing; the members stay."""

    action: Literal["replace_room_link"]


class RestartScoreRequest(RoomRequest):
    """For its host: starts a room's score afresh. `get_past_scores` has the old totals."""

    action: Literal["restart_score"]


class MoveMemberRequest(RoomRequest):
    """For its host: gives a guest's nickname and score to another member, and removes the guest.
    No seat and no history moves."""

    action: Literal["move_member"]
    player: PlayerField
    """The guest who has lost their token."""
    to: PlayerField


class GetRoomMatchesRequest(RoomRequest):
    """Gives a page of a room's finished matches of the last three years, newest first."""

    action: Literal["get_room_matches"]
    after: Cursor | None = None
    """A reply's `next`."""


class GetPastScoresRequest(RoomRequest):
    """Gives a page of the totals that a room had before each fresh start, newest first."""

    action: Literal["get_past_scores"]
    after: Cursor | None = None
    """A reply's `next`."""


class WatchRequest(TableRequest):
    """Watches a table of a room of yours, for as long as this connection is your live one."""

    action: Literal["watch"]


class UnwatchRequest(TableRequest):
    """Stops watching. It is `ok` also if you were not."""

    action: Literal["unwatch"]


class RoomStanding(Wire):
    player: str
    nickname: str
    matches: int
    """That ended with places."""
    wins: int
    """First places, shared ones too."""


class Member(RoomStanding):
    kind: PlayerKind
    guest: bool
    online: bool
    moved_at: int | None = omitted()
    """When the host gave them this nickname and score, which were a guest's."""


class FillingTable(Wire):
    code: str
    """For `join_table`."""
    seats: int
    players: list[str]
    awaited: list[str]
    """At a rematch: the last match's players who have not sat down. Any member may step in."""


class Room(Wire):
    id: str
    version: int
    """Rises with every change to the room's name, link, rules, members, score or tables."""
    code: str
    """Its link is `/parta/<code>`."""
    name: str
    host: str
    rules: HouseRules
    members: list[Member]
    """In the order in which they joined."""
    score_since: int
    filling: list[FillingTable]
    tables: list[OpenMatch]
    """Being played, or adjourned."""


class RoomSummary(Wire):
    id: str
    name: str
    members: int
    filling: int
    """How many of its tables wait for players."""


class PastScore(Wire):
    since: int
    until: int
    standings: list[RoomStanding]
    """Of those who played. One who has left the room goes by their name."""


class RoomReply(Reply):
    room: Room


class RoomLinkReply(Reply):
    name: str
    members: int
    yours: str | None
    """The room's id, if you are in it."""


class RoomsReply(Reply):
    rooms: list[RoomSummary]


class RoomMatchesReply(Reply):
    matches: list[MatchSummary]
    next: str | None
    """Null on the last page."""


class PastScoresReply(Reply):
    scores: list[PastScore]
    next: str | None
    """Null on the last page."""


class WatchReply(Reply):
    view: WrittenPublicView


class RoomChangedPush(Wire):
    """Something changed in a room of yours, or you were removed from it: `get_room` says what."""

    type: Literal["room_changed"] = "room_changed"
    room: str


class CalledPush(Wire):
    """A member opened a table in a room of yours."""

    type: Literal["called"] = "called"
    room: str
    name: str
    """The room's."""
    player: str
    nickname: str
    code: str
    """For `join_table`."""
