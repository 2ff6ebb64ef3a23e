"""Arriving, waiting for a table, and adjourning one."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool
from typing_extensions import TypeAliasType

from zolik.protocol.house_rules import HouseRules
from zolik.protocol.notices import Bulletin
from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request, TableRequest
from zolik.protocol.views import OpenMatch, Player, WrittenView
from zolik.protocol.wire import Id, Level, RoomField, Seats, TableField, Wire, omitted
from zolik.rules.house_rules import Game


class QueueSize(Wire):
    game: Game
    seats: int
    waiting: int
    """You included, if you wait there."""
    bots: int = 0
    """How many of them are bots, which only a player who allows them meets."""
    own_bots: int = 0
    """How many of those are yours, which you never meet."""


class QueueWait(Wire):
    kind: Literal["queue"] = "queue"
    game: Game
    seats: int
    with_bots: bool
    since: int


class TableWait(Wire):
    kind: Literal["table"] = "table"
    code: str
    version: int
    """Rises as players join and leave. Keep the highest."""
    seats: int
    rules: HouseRules
    host: str
    """The id of the player who has waited longest."""
    players: list[Player]
    computers: int
    """Seats kept for computers, at the rematch of a table that had them."""
    rematch_of: str | None
    """The id of the finished table, if this is its rematch."""
    expires_at: int
    """When the seats are given up. Nothing is pushed then."""
    room: str | None = omitted()
    """The id of the room whose table this is."""


Waiting = TypeAliasType("Waiting", Annotated[QueueWait | TableWait, Field(discriminator="kind")])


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


class HelloReply(Bulletin, Reply):
    player: Player
    view: WrittenView | None
    """Of your live table."""
    waiting: Waiting | None
    last_table: str | None
    """The id of the last table that you finished or left."""
    now: int
    visit: str | None = omitted()
    """Only for the `device` that was chosen last. It stays the same until another is chosen."""
    daily: WrittenView | None = None
    """Of your unfinished go at today's daily deal, which no other field shows."""


class PingReply(Bulletin, Reply):
    now: int


class WaitingReply(Reply):
    waiting: Waiting | None
    """Null if the wait is already over."""


class CreateTableReply(WaitingReply):
    code: str


class LobbyReply(Reply):
    queues: list[QueueSize]


class AdjournedReply(Reply):
    matches: list[OpenMatch]


class WaitingPush(Wire):
    """Somebody joined or left the private table at which you wait."""

    type: Literal["waiting"] = "waiting"
    waiting: TableWait


class ReplacedPush(Wire):
    """A later connection took over. This one is closed; do not reconnect by yourself."""

    type: Literal["replaced"] = "replaced"
    same_device: bool | None = omitted()
    """The other connection named the same `device`."""
