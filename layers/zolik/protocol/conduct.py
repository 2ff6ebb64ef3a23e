"""Reporting a player to the operator, and blocking one."""

import unicodedata
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictStr

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.views import Player
from zolik.protocol.wire import Cursor, PlayerField, TableField, Wire

LONGEST_REASON: Final = 500
REPORT_DAYS: Final = 90  # For which a report is kept, open or closed.
# For an account and its bots together.
MOST_REPORTS: Final = 100
MOST_BLOCKS: Final = 100

# They would turn round whatever follows the text on the operator's screen.
_DIRECTIONS: Final = dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))


def parse_reason(text: str) -> str:
    """The text as one line, with single spaces."""
    reason = " ".join(unicodedata.normalize("NFC", text.translate(_DIRECTIONS)).split())
    categories = set(map(unicodedata.category, reason))
    if "Cc" in categories:
        raise ValueError("must not hold control characters")
    if len(reason) > LONGEST_REASON or categories <= {"Cf", "Zs"}:
        raise ValueError(f"must have 1 to {LONGEST_REASON} characters")
    return reason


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
