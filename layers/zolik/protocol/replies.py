"""What the server sends: one reply to each request, and pushes."""

from typing import Literal, TypeAlias

from pydantic import Field

from zolik.protocol.facts import Fact
from zolik.protocol.moves import Move
from zolik.protocol.notices import BanTerms, Bulletin
from zolik.protocol.views import Player, Watcher, WrittenPublicView, WrittenView
from zolik.protocol.wire import Wire, Written, omitted
from zolik.rules.melds import Flaw
from zolik.rules.refusals import RuleCode

RequestCode: TypeAlias = Literal[
    "bad_request",
    "unknown_action",
    "not_found",
    "stale_version",
    "match_over",
    "already_playing",
    "table_full",
    "name_taken",
    "not_allowed",
    "rate_limited",
    "server_error",
]
ErrorCode: TypeAlias = Literal[RequestCode, RuleCode]
Limit: TypeAlias = Literal[
    "requests",
    "codes",
    "matches",
    "bots",
    "tournaments",
    "entries",
    "entrants",
    "guests",
    "reports",
    "blocks",
    "new_bots",
    "new_tournaments",
    "new_entries",
    "daily_requests",
    "rooms",
    "members",
    "room_tables",
    "new_rooms",
    "room_changes",
    "adjourned",
    "adjournments",
    "talk",
    "lines",
    "reviews",
]
NameObjection: TypeAlias = Literal["lookalike", "reserved", "offensive"]
SignOutReason: TypeAlias = Literal["signed_out", "password_changed"]
Dismissal: TypeAlias = Literal["banned", "deleted", "token_revoked", SignOutReason, "claimed"]
Invitation: TypeAlias = Literal["open", "full", "gone", "yours"]
HintReason: TypeAlias = Literal[
    "go_out",
    "open",
    "take",
    "lay",
    "draw",
    "draw_instead",
    "discard_unconnected",
    "discard_costly",
    "discard_safe",
    "hold_back",
    "lay_part",
    "discard_balanced",
]


class Reply(Wire):
    type: Literal["ok"] = "ok"
    id: str


class ViewReply(Reply):
    view: WrittenView


class PlayerReply(Reply):
    player: Player


class HintReply(Reply):
    version: int
    """Of the view that the move answers."""
    move: Move
    reason: HintReason
    facts: list[Fact] = Field(default_factory=list)
    """Why, in one or two sentences that name the cards."""


class ErrorReply(Wire):
    type: Literal["error"] = "error"
    id: str | None
    """Null if the request's id could not be read."""
    code: ErrorCode
    message: str
    """In English, for developers."""
    field: str | None = omitted()
    """With `bad_request`: the path of the field at fault."""
    reason: Flaw | None = omitted()
    """With `invalid_meld`."""
    value: int | None = omitted()
    """With `opening_too_low`."""
    needed: int | None = omitted()
    """With `opening_too_low`; and with `bad_request`, the shortest step that the server allows."""
    round: int | None = omitted()
    """With `opening_too_early`: your first turn of a deal in which you may open."""
    maintenance: bool | None = omitted()
    """With `not_allowed`: the server lets live matches finish, and starts no new ones."""
    needs_account: bool | None = omitted()
    """With `not_allowed` and `rate_limited`, to a guest's token: an account could do this."""
    limit: Limit | None = omitted()
    """With `rate_limited` and `not_allowed`: the limit that was reached."""
    retry_after: int | None = omitted()
    """With `rate_limited`: the seconds to wait."""
    objection: NameObjection | None = omitted()
    """With `name_taken`, unless another player has the very name."""
    invitation: Invitation | None = omitted()
    """With `already_playing`, to `join_table`: what the code leads to."""
    ban: BanTerms | None = omitted()
    """With `not_allowed`, to a banned player, if the ban has a reason or an end."""
    view: WrittenView | None = omitted()
    """With `stale_version` and `match_over`."""


class TablePush(Wire):
    """A change to your table that you did not get in a reply."""

    type: Literal["table"] = "table"
    view: WrittenView


class WatchedPush(Wire):
    """A change to the table that you watch."""

    type: Literal["watched"] = "watched"
    view: WrittenPublicView


class WatchersPush(Wire):
    """Somebody began or ceased to watch your table."""

    type: Literal["watchers"] = "watchers"
    table: str
    watchers: list[Watcher]
    now: int
    """Of this and a view, the one with the later `now` is right."""


class DismissedPush(Wire):
    """The account or its token no longer opens anything. The connection is closed."""

    type: Literal["dismissed"] = "dismissed"
    reason: Dismissal
    """`claimed` is for a guest's token, once the guest is an account's player."""
    ban: BanTerms | None = omitted()
    """With `banned`, if the ban has a reason or an end."""


class BulletinPush(Bulletin):
    """The operator's word has changed. Only players at live tables get this: `ping` tells all."""

    type: Literal["bulletin"] = "bulletin"


class Refusal(Exception):
    """A request that is answered with an error and changes nothing."""

    def __init__(
        self, code: ErrorCode, message: str, **details: int | str | Written | BanTerms
    ) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.message = message
        self.details = details

    def reply(self, request_id: str | None) -> ErrorReply:
        return ErrorReply.model_validate(
            {"id": request_id, "code": self.code, "message": self.message, **self.details}
        )
