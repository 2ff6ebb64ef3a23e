"""What a client may ask. Each docstring is that action's entry in the reference."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr

from zolik.protocol.house_rules import HouseRules
from zolik.protocol.moves import Move
from zolik.protocol.names import parse_name
from zolik.protocol.wire import Id, Level, PlayerField, RoomField, Seats, TableField, Wire, omitted
from zolik.rules.house_rules import Game

Name: TypeAlias = Annotated[StrictStr, Field(max_length=256), AfterValidator(parse_name)]


class Request(Wire):
    action: str
    id: Id


class TableRequest(Request):
    table: TableField


class HelloRequest(Request):
    """Makes this your live connection, the one that gets pushes, and says where you are."""

    action: Literal["hello"]
    device: Id | None = None
    """A random id that stays the same for all of one device's connections."""
    returning: StrictBool = False
    """No person asked for this connection, so it yields to a device that was chosen later."""


class PingRequest(Request):
    """Keeps the connection open, and gives the server's time."""

    action: Literal["ping"]


class PracticeRequest(Request):
    """Starts a match against the computer."""

    action: Literal["practice"]
    seats: Seats
    level: Level = "normal"
    rules: HouseRules | None = None


class JoinQueueRequest(Request):
    """Waits for a rated match. The table comes as a push."""

    action: Literal["join_queue"]
    seats: Seats
    game: Game = "classic"
    with_bots: StrictBool = False
    """Whether you will sit with bots. A bot too must say so to meet other bots."""
    switch: StrictBool | None = omitted()
    """Gives up a place that you have in a queue, but only if you get this one."""


class LeaveQueueRequest(Request):
    """Leaves the queue, or a private table that is not full yet."""

    action: Literal["leave_queue"]


class CreateTableRequest(Request):
    """Opens a private table, with you in its first seat."""

    action: Literal["create_table"]
    seats: Seats
    rules: HouseRules | None = None
    room: RoomField | None = omitted()
    """A room of yours. The table has its rules unless given others, only its members may join,
    and the result counts there."""


class JoinTableRequest(Request):
    """Takes a seat at a private table. The table comes as a push to all once it is full."""

    action: Literal["join_table"]
    code: Id
    """Letter case, spaces and hyphens do not matter."""
    switch: StrictBool | None = omitted()
    """Gives up your present wait, but only if you get this seat."""
    resign: TableField | None = omitted()
    """Leaves that match of yours, but only if you get this seat."""


class StartTableRequest(Request):
    """Starts a private table with computers in the empty seats. It is pushed.

    For its host; at a room's table, for anybody who waits there.
    """

    action: Literal["start_table"]
    level: Level = "normal"
    computers: StrictBool | None = omitted()
    """False starts it with no empty seats, for the two or three who wait."""


class RematchRequest(TableRequest):
    """Waits at a private table with a finished match's rules, and invites its other players."""

    action: Literal["rematch"]


class GetLobbyRequest(Request):
    """Says how many players wait in each queue."""

    action: Literal["get_lobby"]


class MoveRequest(TableRequest):
    """Plays a move."""

    action: Literal["move"]
    version: StrictInt
    """Of the view that the move answers."""
    move: Move


class LiftDiscardRequest(TableRequest):
    """Restarts the clock, once a turn, while you arrange a `take`. You may still draw."""

    action: Literal["lift_discard"]
    version: StrictInt


class SyncRequest(TableRequest):
    """Gives the current view, also of a finished table."""

    action: Literal["sync"]


class ResignRequest(TableRequest):
    """Leaves the match."""

    action: Literal["resign"]


class LendSeatRequest(TableRequest):
    """At a paused private table: has the computer play for the absent player until they return."""

    action: Literal["lend_seat"]
    version: StrictInt


class ReclaimSeatRequest(TableRequest):
    """Takes your lent seat back from the computer, as `hello` on a new connection also does."""

    action: Literal["reclaim_seat"]


class AdjournRequest(TableRequest):
    """Puts off a private match with no bot in it. At an adjourned one, takes back your `resume`."""

    action: Literal["adjourn"]


class ResumeRequest(TableRequest):
    """Says that you are ready to go on with an adjourned match, for as long as this connection is
    your live one. If the match has gone on without you, takes your seat back."""

    action: Literal["resume"]
    lend: StrictBool | None = omitted()
    """After 14 days: goes on at once, with the computer in the seats of those who are not ready."""


class ListAdjournedRequest(Request):
    """Gives the matches that you can `resume`."""

    action: Literal["list_adjourned"]


class GetHintRequest(TableRequest):
    """At a practice table, on your turn: the move that the expert would make. Nothing is played."""

    action: Literal["get_hint"]


class SetNameRequest(Request):
    """Changes your name."""

    action: Literal["set_name"]
    name: Name
    """2 to 24 characters of any script; unique whatever its letter case or Unicode form.
    A guest's need not be unique."""


class GetPlayerRequest(Request):
    """Looks up a player."""

    action: Literal["get_player"]
    player: PlayerField | None = None
    """An id; yourself by default."""
