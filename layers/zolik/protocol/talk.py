"""Talk in a room and at a table."""

from functools import partial
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictStr

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.text import parse_line
from zolik.protocol.wire import Cursor, RoomField, TableField, Wire, omitted

LONGEST_LINE: Final = 200
TALK_DAYS: Final = 7  # For which a line is kept.

Phrase: TypeAlias = Literal[
    "hello", "well_played", "thanks", "good_luck", "one_moment", "oops", "once_more", "goodbye"
]
Text: TypeAlias = Annotated[
    StrictStr,
    Field(max_length=4 * LONGEST_LINE),
    AfterValidator(partial(parse_line, longest=LONGEST_LINE)),
]


class TalkRequest(Request):
    room: RoomField | None = None
    """A room of yours. Give this or `table`."""
    table: TableField | None = None
    """A table at which you have a seat."""


class SayRequest(TalkRequest):
    """Says something to the others in a room or at a table. Watchers do not hear a table's talk."""

    action: Literal["say"]
    text: Text | None = None
    """1 to 200 characters, kept as one line. Give this or `phrase`."""
    phrase: Phrase | None = None
    """Each reader sees it in their own language."""


class GetTalkRequest(TalkRequest):
    """Gives a page of the last seven days' talk, newest first, without those whom you block."""

    action: Literal["get_talk"]
    after: Cursor | None = None
    """A reply's `next`."""


class Line(Wire):
    line: str
    """Its id. Ids sort as their lines were said."""
    at: int
    player: str
    name: str
    """The speaker's nickname in a room and at its tables, and otherwise their name."""
    guest: bool | None = omitted()
    """True for a guest who goes by their name."""
    room: str | None = omitted()
    table: str | None = omitted()
    text: str | None = omitted()
    """Plain text, whatever it looks like."""
    phrase: Phrase | None = omitted()


class SayReply(Reply):
    said: Line


class TalkReply(Reply):
    lines: list[Line]
    next: str | None
    """Null on the last page. An earlier page may be short, or empty."""


class SaidPush(Line):
    """Somebody else spoke in a room of yours, or at your table."""

    type: Literal["said"] = "said"
