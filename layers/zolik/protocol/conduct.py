"""Reporting a player to the operator, and blocking one."""

from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictStr

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.text import parse_line
from zolik.protocol.views import Player
from zolik.protocol.wire import Cursor, PlayerField, RoomField, TableField, Wire

LONGEST_REASON: Final = 500
REPORT_DAYS: Final = 90  # For which a report is kept, open or closed.
# For an account and its bots together.
MOST_REPORTS: Final = 100
MOST_BLOCKS: Final = 100


def parse_reason(text: str) -> str:
    return parse_line(text, LONGEST_REASON)


Reason: TypeAlias = Annotated[
    StrictStr, Field(max_length=4 * LONGEST_REASON), AfterValidator(parse_reason)
]


class ReportRequest(Request):
    """Tells the operator about a player, who does not learn of it."""

    action: Literal["report"]
    player: PlayerField
    reason: Reason
    """1 to 500 characters, in your own words."""
    table: TableField | None = None
    """The match in which it happened. You must both have sat at it."""
    room: RoomField | None = None
    """The room of yours in which it happened. The player's last ten lines there, or else at the
    `table`, go with the report."""
    line: Cursor | None = None
    """The id of the last line to go with it, if that is not their latest."""


class BlockRequest(Request):
    """Keeps the queue from seating you with a person or any of their bots. They are not told."""

    action: Literal["block"]
    player: PlayerField
    """A bot stands for its owner, here and in `unblock` and `list_blocks`."""


class UnblockRequest(Request):
    """Takes a block of yours back. It is `ok` also if there was none."""

    action: Literal["unblock"]
    player: PlayerField


class ListBlocksRequest(Request):
    """Gives a page of the people whom you block, newest first."""

    action: Literal["list_blocks"]
    player: PlayerField | None = None
    """Gives only the block that holds for this player, if there is one."""
    after: Cursor | None = None
    """A reply's `next`."""


class Block(Wire):
    player: Player
    since: int


class BlockReply(Reply):
    player: Player
    """Who is blocked: the player whom you named, or that bot's owner."""


class BlocksReply(Reply):
    blocks: list[Block]
    next: str | None
    """Null on the last page. An earlier page may be short, or empty."""
