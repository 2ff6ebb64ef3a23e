"""A person's own account: its data as a download, its sign-ins, and its end."""

from typing import Annotated, Final, Literal

from pydantic import Field, StrictBool, StrictStr

from zolik.protocol.pieces import Piece
from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.wire import Cursor

EXPORT_FORMAT: Final = 1
GUEST_TOKEN: Final = r"^zolikguest_[0-9a-fA-F]{64}$"


class ExportDataRequest(Request):
    """Gives a page of all that is stored about you and your bots, as pieces of one document."""

    action: Literal["export_data"]
    after: Cursor | None = None
    """A reply's `next`."""


class DeleteAccountRequest(Request):
    """Deletes you, your bots and your sign-in for good. Live matches are resigned."""

    action: Literal["delete_account"]


class SignOutEverywhereRequest(Request):
    """Ends all your sign-ins and closes their connections. Your bots and your seat stay."""

    action: Literal["sign_out_everywhere"]
    password_changed: StrictBool = False
    """Send this after `ChangePassword`. This connection then stays, but must sign in again to
    get its next token."""


class ClaimGuestRequest(Request):
    """Makes a guest your account's player, with their id, history and seat; then connect again.
    It is `not_allowed` once you have a match, a wait, a bot, a tournament, a block or a report
    of your own."""

    action: Literal["claim_guest"]
    token: Annotated[StrictStr, Field(pattern=GUEST_TOKEN)]
    """The guest's. If it never made a guest, nothing changes and the reply is `ok`, with the
    player that you were. A guest who has been erased is `not_found`."""


class ExportReply(Reply):
    pieces: list[Piece]
    next: Cursor | None
    """Null on the last page."""
