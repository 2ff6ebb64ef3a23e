"""Making and keeping bots."""

from typing import Final, Literal

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Name, Request
from zolik.protocol.views import Player
from zolik.protocol.wire import PlayerField, Wire

MOST_BOTS: Final = 5


class CreateBotRequest(Request):
    """Makes a bot of yours, one of five at most. A resend gives the same bot a new token."""

    action: Literal["create_bot"]
    name: Name


class ListBotsRequest(Request):
    """Lists your bots."""

    action: Literal["list_bots"]


class ReplaceBotTokenRequest(Request):
    """Gives your bot a new token. The old one stops working, and its connections end."""

    action: Literal["replace_bot_token"]
    bot: PlayerField


class RevokeBotTokenRequest(Request):
    """Leaves your bot with no token, and ends its connections."""

    action: Literal["revoke_bot_token"]
    bot: PlayerField


class DeleteBotRequest(Request):
    """Deletes your bot for good, as `delete_account` does a person."""

    action: Literal["delete_bot"]
    bot: PlayerField


class BotTokenReply(Reply):
    player: Player
    token: str
    """Shown only here. Connect with it in place of an access token."""


class Bot(Wire):
    player: Player
    has_token: bool
    online: bool


class BotsReply(Reply):
    bots: list[Bot]
